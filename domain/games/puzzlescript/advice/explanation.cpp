#include <set>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/advice/roles.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/question.hpp"
#include "domain/games/puzzlescript/rules.hpp"
#include "domain/games/puzzlescript/solver/exploration.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::size_t most_named_in_a_remark = 6;

/// Plays a win, and notes the rules that it uses and the objects that it leaves as they are.
class WinRecord final : private Observer {
public:
    WinRecord(Situation situation, const Inputs& win) : untouched_(situation.cells()) {
        for (const Input input : win) situation = situation.after(input, this);
    }

    bool uses(int line) const { return used_.contains(line); }
    const Cells& untouched() const { return untouched_; }

private:
    void on_rule(const Rule& rule, std::span<const std::uint32_t> /*cells*/) override {
        pending_.insert(rule.line);
    }
    void on_rules_dropped() override { pending_.clear(); }
    void on_turn(const Turn& turn) override {
        used_.merge(pending_);
        pending_.clear();
        for (std::size_t word = 0; word < untouched_.masks.size(); ++word)
            untouched_.masks[word] &= turn.cells.masks[word];
    }

    Cells untouched_;
    std::set<int> pending_;
    std::set<int> used_;
};

/// Of the rules that can bear on a win on this board. One that only forbids a move is not meant to be used.
void remark_on_rules(const Situation& start, const WinRecord& record, Verdict& verdict) {
    const Reduction game = reduce(start.script().program, *start.now, Scenery::Dropped);
    std::set<int> lines;
    for (const Rule& rule : game.program.rules) {
        if (!record.uses(rule.line) && (rule.effects & (Cancel | Restart)) == 0) lines.insert(rule.line);
    }
    for (const auto& [name, of_name] : named_rules(start.script())) {
        const auto is_live = [&](int line) { return lines.contains(line); };
        const bool is_unused =
            std::any_of(of_name.begin(), of_name.end(), is_live) &&
            std::none_of(of_name.begin(), of_name.end(), [&](int line) { return record.uses(line); });
        if (is_unused)
            verdict.remarks.push_back(
                {"unused-rule", tr("The win does without the rule {name}.", in_quotes(name))});
        for (const int line : of_name) lines.erase(line);
    }
    if (lines.empty()) return;
    const std::string numbers =
        list_all(first_names(most_named_in_a_remark, std::vector(lines.begin(), lines.end()),
                             [](int line) { return std::to_string(line); }));
    verdict.remarks.push_back(
        {"unused-rule", trn("The win does without the rule on line {lines}.",
                            "The win does without the rules on lines {lines}.", lines.size(), numbers)});
}

bool is_won_by(const Program& program, const Cells& board, const Inputs& win) {
    Engine engine(program, board.width, board.height);
    bool is_won = engine.start(board, Chance("0")).is_won;
    for (const Input input : win) {
        if (is_won) return false;
        is_won = engine.step(input).is_won;
    }
    return is_won;
}

/// Pieces count one by one, and fixtures together. An obstacle is there to be avoided.
void remark_on_objects(const Situation& start, const WinRecord& record, const Inputs& win,
                       const Budget& budget, Verdict& verdict) {
    constexpr std::int64_t most_cells_played = 4'000'000;
    const Script& script = start.script();
    const Roles roles(script);
    const Cells drawn = start.level->cells();
    std::int64_t tries = most_cells_played / (std::int64_t{drawn.size()} * (std::ssize(win) + 10));
    for (ObjectId object = 0; object < roles.role_of.size(); ++object) {
        const Role role = roles.role_of[object];
        if ((role != Role::Piece && role != Role::Fixture) || script.is_in_background(object)) continue;
        const auto is_spare = [&](const std::vector<Cell>& cells) {
            if (cells.empty() || --tries < 0 || budget.is_cancelled()) return false;
            Cells fewer = drawn;
            for (const Cell cell : cells) fewer.remove(drawn.index_of(cell), object);
            return is_won_by(script.program, fewer, win);
        };
        std::vector<Cell> cells = start.level->rows.cells_where([&](Cell cell) {
            return drawn.has(drawn.index_of(cell), object) &&
                   record.untouched().has(drawn.index_of(cell), object);
        });
        if (!is_spare(cells))
            std::erase_if(cells, [&](Cell cell) { return role == Role::Fixture || !is_spare({cell}); });
        if (cells.empty()) continue;
        verdict.remarks.push_back({"unused-object",
                                   tr("The win does without {object} at {cells}.",
                                      printable(script.syntax.symbol_of(object).spelling), describe(cells)),
                                   cells});
    }
}

/// Empty if it is met. Otherwise the cells that spoil it, which for "some" are none.
std::optional<std::vector<Cell>> faults_against(const WinCondition& condition, const Situation& situation) {
    const Cells& cells = situation.cells();
    const auto is_in = [&](Cell cell, const std::vector<Plane>& planes) {
        return std::all_of(planes.begin(), planes.end(), [&](Plane plane) {
            bool is_there = plane == full_plane;
            cells.for_each_object(cells.index_of(cell), [&](ObjectId object) {
                is_there = is_there || situation.script().program.is_in_plane(object, plane);
            });
            return is_there;
        });
    };
    std::vector<Cell> found = situation.level->rows.cells_where([&](Cell cell) {
        return is_in(cell, condition.subject) &&
               is_in(cell, condition.place) != (condition.kind == WinCondition::Kind::All);
    });
    if (condition.kind == WinCondition::Kind::Some)
        return found.empty() ? std::optional(found) : std::nullopt;
    return found.empty() ? std::nullopt : std::optional(std::move(found));
}

void remark_on_reach(const Situation& start, const Budget& budget, Verdict& verdict) {
    constexpr std::int64_t work = 8'000'000;
    const Exploration found = explore(question_at(start), budget, budget.share_of(work));
    const std::vector<Cell> players = start.players();
    verdict.reached = start.level->rows.cells_where([&](Cell cell) {
        return found.is_visited[start.cells().index_of(cell)] ||
               std::find(players.begin(), players.end(), cell) != players.end();
    });
    if (players.empty() && found.nearest.empty()) return;
    Situation end = start;
    for (const Input input : found.nearest) end = end.after(input);
    Remark remark{"reach",
                  found.is_whole ? trn("Players get to {count} cell.", "Players get to {count} cells.",
                                       verdict.reached.size())
                                 : trn("Players get to at least {count} cell.",
                                       "Players get to at least {count} cells.", verdict.reached.size()),
                  {},
                  commands_of(found.nearest)};
    for (const WinCondition& condition : start.script().program.win_conditions) {
        const std::optional<std::vector<Cell>> faults = faults_against(condition, end);
        if (!faults) continue;
        const std::string text = in_quotes(line_of(start.script(), condition.line));
        remark.text =
            sentences({remark.text, faults->empty() ? tr("The nearest play does not meet {condition}.", text)
                                                    : tr("The nearest play fails {condition} at {cells}.",
                                                         text, describe(*faults))});
        remark.cells.insert(remark.cells.end(), faults->begin(), faults->end());
    }
    verdict.remarks.push_back(std::move(remark));
}

}  // namespace

void Rules::explain(const Level& level, const Budget& budget, Verdict& verdict) {
    if (!verdict.solvable || !level.source->can_be_won() || budget.is_cancelled()) return;
    const Situation start = Situation::start(std::make_shared<const Level>(level), 0);
    if (verdict.solvable != Solvable::Yes) return remark_on_reach(start, budget, verdict);
    if (start.is_won) return;
    const Inputs win = inputs_of(verdict.win);
    const WinRecord record(start, win);
    remark_on_rules(start, record, verdict);
    remark_on_objects(start, record, win, budget, verdict);
}

}  // namespace ludolog::puzzlescript
