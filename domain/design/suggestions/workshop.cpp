#include "domain/design/suggestions/workshop.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/design/diff.hpp"
#include "domain/game/changes_in_words.hpp"

namespace ludolog {
namespace {

constexpr std::int64_t usual_effort = 6000;
constexpr std::int64_t effort_for_better = 150;

std::string key_of(const Changes& changes) {
    std::string key;
    for (const Change& change : changes) key.append(change.text).append(as_words(change.cells)) += '\n';
    return key;
}

}  // namespace

int Draft::size() const {
    int sum = 0;
    for (const Tweak& tweak : tweaks) sum += tweak.size;
    return sum;
}

Workshop::Workshop(const AnyLevel& level, const SuggestionRequest& request)
    : request_(request), original_{{}, level}, random_(request.seed) {
    for (const Cell cell : request.locked) locked_.emplace(cell.x, cell.y);
}

std::vector<Tweak> Workshop::tweaks_for(const AnyLevel& level, const Verdict& verdict, Goal goal) {
    spend(2);
    const Budget budget = request_.budget.scaled(100);
    return level.game().adviser()->tweaks(level, {goal, verdict, random_, budget});
}

std::optional<Draft> Workshop::tweaked(const Draft& draft, std::span<const Tweak> tweaks) const {
    const Game& game = draft.level.game();
    const std::unique_ptr<Session> edit = game.edit(draft.level, 0);
    for (const Tweak& tweak : tweaks) {
        for (const std::string& command : tweak.commands) {
            if (!edit->execute(command, 0)) return std::nullopt;
        }
    }
    Draft next{draft.tweaks, edit->level(edit->head())};
    next.tweaks.insert(next.tweaks.end(), tweaks.begin(), tweaks.end());
    next.changes = game.changes(original_.level, next.level);
    for (const Cell cell : cells_of(next.changes)) {
        if (locked_.contains({cell.x, cell.y})) return std::nullopt;
    }
    return next.changes.empty() ? std::nullopt : std::optional(std::move(next));
}

bool Workshop::is_new(const Draft& draft) {
    return seen_.insert(key_of(draft.changes)).second;
}

Verdict Workshop::screen(const AnyLevel& level, std::int64_t percent,
                         std::span<const std::string> earlier_win) {
    Verdict verdict = level.judge({.percent = percent,
                                   .cancelled = request_.budget.cancelled,
                                   .earlier_win = earlier_win,
                                   .is_screening = true});
    spend(verdict.solvable == Solvable::Unknown ? percent : 1 + percent / 2);
    return verdict;
}

Verdict Workshop::judge(const AnyLevel& level, std::int64_t percent,
                        std::span<const std::string> earlier_win) {
    Verdict verdict =
        level.judge({.percent = percent, .cancelled = request_.budget.cancelled, .earlier_win = earlier_win});
    // One that is left open has used its budget up.
    spend(verdict.is_open ? 3 * percent : 3);
    return verdict;
}

bool Workshop::is_over() const {
    if (request_.budget.is_cancelled()) return true;
    if (effort_for_enough_ && effort_ > *effort_for_enough_ * 5 / 4 + effort_for_better) return true;
    return !request_.budget.is_timed && effort_ > request_.budget.share_of(usual_effort);
}

bool Workshop::ranks_before(int size, double merit, const Suggestion& other) const {
    if (size == other.size) return merit > other.merit;
    return request_.goal == Goal::Simpler ? size > other.size : size < other.size;
}

bool Workshop::has_room_for(int size, double merit) const {
    return found_.size() < request_.count || (!found_.empty() && ranks_before(size, merit, found_.back()));
}

void Workshop::offer(const Draft& draft, Value::Object facts, std::string outcome, double merit) {
    Suggestion next{{},
                    in_words(draft.changes),
                    cells_of(draft.changes),
                    draft.level,
                    std::move(facts),
                    std::move(outcome),
                    draft.size(),
                    merit};
    for (const Tweak& tweak : draft.tweaks)
        next.commands.insert(next.commands.end(), tweak.commands.begin(), tweak.commands.end());
    const auto is_same = [&](const Suggestion& other) {
        return other.change == next.change && other.cells == next.cells;
    };
    const bool is_last_resort = std::any_of(draft.tweaks.begin(), draft.tweaks.end(),
                                            [](const Tweak& each) { return each.is_last_resort; });
    if (is_last_resort && !found_.empty() && !has_only_last_resorts_) return;
    if (std::exchange(has_only_last_resorts_, is_last_resort) && !is_last_resort) found_.clear();
    if (!has_room_for(next.size, merit) || std::any_of(found_.begin(), found_.end(), is_same)) return;
    const auto is_worse = [&](const Suggestion& other) { return ranks_before(next.size, merit, other); };
    found_.insert(std::find_if(found_.begin(), found_.end(), is_worse), next);
    if (found_.size() > request_.count) found_.pop_back();
    if (found_.size() == request_.count && !effort_for_enough_) effort_for_enough_ = effort_;
    if (request_.on_found) request_.on_found(found_);
}

double merit_of(const Draft& draft, const Verdict& verdict) {
    constexpr double worse = 1000;
    return (cells_of(draft.changes).empty() ? -worse : 0) -
           (verdict.winnability() == Winnability::Ambiguous ? 2 * worse : 0);
}

std::string headline_of(const Verdict& verdict) {
    if (verdict.proof.empty()) return tr("Proved winnable.");
    return verdict.proof.substr(0, std::min(verdict.proof.find(". "), verdict.proof.size() - 1) + 1);
}

bool is_won_by(const AnyLevel& level, const Commands& commands) {
    const Result<std::unique_ptr<Session>> play = level.game().play(level, 0);
    if (!play) return false;
    for (const std::string& command : commands) {
        if (!(*play)->execute(command, 0)) return false;
    }
    return (*play)->status((*play)->head()) == Status::Won;
}

bool is_sound_puzzle(const AnyLevel& level, const Verdict& verdict) {
    const auto leaves_intent_open = [](const Diagnostic& each) {
        return each.code == "undecided" && each.field.starts_with("intent");
    };
    // A level that is drawn solved is scrambled before it is played.
    const bool wins_itself =
        verdict.challenge && verdict.challenge->decisions == 0 && !level.game().scrambler();
    return verdict.solvable == Solvable::Yes && first_error(verdict.diagnostics) == nullptr && !wins_itself &&
           std::none_of(verdict.diagnostics.begin(), verdict.diagnostics.end(), leaves_intent_open);
}

}  // namespace ludolog
