// Tweaks come in families, such as "take a wall away" or "add a crate". Within a family, those nearest to
// where the play happens come first. The families take turns, the likelier ones more often.

#include <algorithm>

#include "domain/games/puzzlescript/advice/frame.hpp"
#include "domain/games/puzzlescript/advice/palette.hpp"
#include "domain/games/puzzlescript/question.hpp"
#include "domain/games/puzzlescript/rules.hpp"
#include "domain/games/puzzlescript/solver/exploration.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::array<Cell, 4> four_ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
constexpr std::size_t most_tweaks = 3000;

using Entry = Palette::Entry;
using Kinds = Palette::Kinds;

Kinds without(const Kinds& all, const Kinds& some) {
    Kinds rest;
    std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::back_inserter(rest));
    return rest;
}

Kinds together(const Kinds& some, const Kinds& more) {
    Kinds all;
    std::merge(some.begin(), some.end(), more.begin(), more.end(), std::back_inserter(all));
    return all;
}

std::string put_command(const Level& level, Cell cell, const Entry& entry) {
    return fmt::format("put {} {} {}", cell.x, cell.y, spelling_of(entry.glyph, *level.source));
}

/// In steps, up to a few.
Grid<int> distances_to(const Rows& rows, std::vector<Cell> cells) {
    constexpr int far = 8;
    Grid<int> distances(rows.width(), rows.height(), far);
    for (const Cell cell : cells) distances[cell] = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Cell way : four_ways) {
            const Cell to = cells[next] + way;
            if (!rows.contains(to) || distances[to] <= distances[cells[next]] + 1) continue;
            distances[to] = distances[cells[next]] + 1;
            cells.push_back(to);
        }
    }
    return distances;
}

/// The cells in which anything changes during a play.
std::vector<Cell> changed_by(Situation situation, const Inputs& inputs) {
    const Cells first = situation.cells();
    std::vector<bool> has_changed(first.size());
    std::vector<Cell> cells;
    for (const Input input : inputs) {
        situation = situation.after(input);
        for (std::uint32_t cell = 0; cell < first.size(); ++cell) {
            const std::span<const Word> was = first.mask(cell);
            if (has_changed[cell] || std::equal(was.begin(), was.end(), situation.cells().mask(cell).begin()))
                continue;
            has_changed[cell] = true;
            cells.push_back(first.cell_at(cell));
        }
    }
    return cells;
}

class TweakLister {
public:
    TweakLister(const Level& level, const TweakRequest& request)
        : level_(level),
          request_(request),
          palette_(level),
          frame_(frame_of(level.rows, palette_)),
          is_mending_(request.goal == Goal::Winnable) {}

    std::vector<Tweak> list() {
        const Situation start = Situation::start(std::make_shared<const Level>(level_), 0);
        std::vector<Cell> busy =
            is_mending_ ? explored_from(start) : changed_by(start, inputs_of(request_.verdict.win));
        for (const Cell cell : start.players()) busy.push_back(cell);
        to_the_play_ = distances_to(level_.rows, std::move(busy));
        to_the_stakes_ = distances_to(level_.rows, level_.rows.cells_where([&](Cell cell) {
            return !at(cell).pieces.empty() || !at(cell).fixed.empty();
        }));
        for (const Cell cell : level_.rows.cells_where([](Cell /*each*/) { return true; })) {
            if (request_.budget.is_cancelled()) return {};
            if (frame_[cell] == 0 || is_mending_) add_repaints(cell);
            if (frame_[cell] == 0) add_moves(cell);
        }
        return in_turns();
    }

private:
    /// How seldom its turn comes, and what tells it from others of that kind.
    using Family = std::pair<int, char32_t>;
    struct Candidate {
        double remoteness = 0;
        Cell cell;
        const Entry* entry = nullptr;
        /// Where a piece goes.
        Cell other_cell{};
        const Entry* other_entry = nullptr;
    };

    const Entry& at(Cell cell) const { return palette_.at(level_.rows[cell]); }

    std::vector<Cell> explored_from(const Situation& start) const {
        constexpr std::int64_t work = 400'000;
        const Exploration found = explore(question_at(start), request_.budget, work);
        return level_.rows.cells_where(
            [&](Cell cell) { return found.is_changed[start.cells().index_of(cell)]; });
    }

    int open_sides_of(Cell cell) const {
        return static_cast<int>(std::count_if(four_ways.begin(), four_ways.end(), [&](Cell way) {
            return level_.rows.contains(cell + way) && !at(cell + way).has_obstacle;
        }));
    }

    double remoteness_of(Cell cell) const {
        const double chance = request_.random.below(1000) / 1000.0;
        if (!is_mending_) return 2 * to_the_play_[cell] + 0.3 * to_the_stakes_[cell] + 1.5 * chance;
        // A wall that stands in the open, or between two rooms, is the likeliest to be in the way.
        return 2 * std::max(0, to_the_play_[cell] - 1) + 0.4 * to_the_stakes_[cell] -
               0.8 * open_sides_of(cell) + (frame_[cell] != 0 ? 4 : 0) + chance;
    }

    /// Whether a board has none of a glyph's players and goals, and needs them to be won at all.
    bool is_missing(const Entry& entry) const {
        return is_mending_ &&
               std::none_of(palette_.distinct().begin(), palette_.distinct().end(), [&](const Entry& other) {
                   if (other.uses == 0) return false;
                   if (entry.has_player) return other.has_player;
                   return std::find_first_of(other.fixed.begin(), other.fixed.end(), entry.fixed.begin(),
                                             entry.fixed.end()) != other.fixed.end();
               });
    }

    std::size_t count_of(bool Entry::*trait) const {
        return level_.rows.cells_where([&](Cell cell) { return at(cell).*trait; }).size();
    }

    /// One of several players, or of more goals than there are pieces for.
    bool removes_a_surplus(const Entry& old, const Entry& entry) const {
        if (!is_mending_ || old.loose != entry.loose || old.fixed.size() != entry.fixed.size() + 1 ||
            !std::includes(old.fixed.begin(), old.fixed.end(), entry.fixed.begin(), entry.fixed.end()))
            return false;
        if (old.has_player && !entry.has_player) return count_of(&Entry::has_player) > 1;
        const std::size_t pieces = count_of(&Entry::fills_a_goal);
        return pieces > 0 && count_of(&Entry::has_goal) > pieces;
    }

    std::optional<Family> family_of(const Entry& old, const Entry& entry) const {
        if (entry.fixed != old.fixed) {
            if (removes_a_surplus(old, entry)) return Family{1, 3};
            const bool is_first = old.fixed.empty() && entry.loose.empty() && is_missing(entry);
            return is_first ? std::optional(Family{1, entry.glyph}) : std::nullopt;
        }
        const Kinds added = without(entry.loose, old.loose);
        const bool removes = !without(old.loose, entry.loose).empty();
        if (added.empty() && !removes) return std::nullopt;
        if (added.empty()) return old.has_obstacle ? Family{is_mending_ ? 1 : 6, 0} : Family{3, 1};
        const bool is_new = has_new_kind(old, entry);
        if (removes || added.size() > 1) return Family{is_new ? 40 : 16, 0};
        if (is_mending_) return Family{(entry.pieces.empty() ? 12 : 4) * (is_new ? 2 : 1), added.front()};
        return Family{(entry.has_obstacle ? 1 : 4) * (is_new ? 12 : 1), added.front()};
    }

    /// What a level does not have may be what it is not meant to teach.
    bool has_new_kind(const Entry& old, const Entry& entry) const {
        const Kinds added = without(entry.loose, old.loose);
        return !std::all_of(added.begin(), added.end(),
                            [&](std::uint32_t kind) { return is_on_the_board(kind); });
    }

    bool is_on_the_board(std::uint32_t kind) const {
        return std::any_of(palette_.distinct().begin(), palette_.distinct().end(), [&](const Entry& each) {
            return each.uses > 0 && std::binary_search(each.loose.begin(), each.loose.end(), kind);
        });
    }

    void add_repaints(Cell cell) {
        const char32_t glyph = level_.rows[cell];
        if (!repaints_.contains(glyph)) {
            auto& repaints = repaints_[glyph];
            for (const Entry& entry : palette_.distinct()) {
                if (const std::optional<Family> family = family_of(at(cell), entry))
                    repaints.emplace_back(*family, &entry);
            }
        }
        for (const auto& [family, entry] : repaints_[glyph])
            families_[family].push_back({remoteness_of(cell), cell, entry});
    }

    void add_moves(Cell from) {
        const Entry& old = at(from);
        const Entry* left =
            old.pieces.empty() ? nullptr : palette_.find(old.fixed, without(old.loose, old.pieces));
        if (left == nullptr) return;
        constexpr int reach = 2;
        for (const Cell to : Region{from - Cell{reach, reach}, 2 * reach + 1, 2 * reach + 1}.cells()) {
            const int steps = std::abs(to.x - from.x) + std::abs(to.y - from.y);
            if (steps == 0 || steps > reach || !level_.rows.contains(to) || frame_[to] != 0) continue;
            if (const Entry* there = palette_.find(at(to).fixed, together(at(to).loose, old.pieces)))
                families_[{2, 2}].push_back({remoteness_of(to) + steps, from, left, to, there});
        }
    }

    Tweak tweak_of(const Candidate& candidate) const {
        constexpr int size_of_a_last_resort = 4;
        const std::string put = put_command(level_, candidate.cell, *candidate.entry);
        if (candidate.other_entry != nullptr)
            return {{put, put_command(level_, candidate.other_cell, *candidate.other_entry)}, 2};
        const Entry& old = at(candidate.cell);
        if (candidate.entry->fixed.size() < old.fixed.size() || frame_[candidate.cell] != 0)
            return {{put}, size_of_a_last_resort, true};
        const bool brings_in =
            !is_mending_ && !candidate.entry->has_obstacle && has_new_kind(old, *candidate.entry);
        // It is easy to mend a level by taking its pieces away.
        const bool takes_away = is_mending_ && !without(old.pieces, candidate.entry->pieces).empty();
        return {{put}, brings_in || takes_away ? 3 : 1};
    }

    std::vector<Tweak> in_turns() {
        std::vector<std::pair<std::size_t, const Candidate*>> turns;
        for (auto& [family, candidates] : families_) {
            std::stable_sort(
                candidates.begin(), candidates.end(),
                [](const Candidate& a, const Candidate& b) { return a.remoteness < b.remoteness; });
            for (std::size_t rank = 0; rank < std::min(most_tweaks, candidates.size()); ++rank)
                turns.emplace_back((rank + 1) * static_cast<std::size_t>(family.first), &candidates[rank]);
        }
        std::stable_sort(turns.begin(), turns.end(),
                         [](const auto& a, const auto& b) { return a.first < b.first; });
        turns.resize(std::min(turns.size(), most_tweaks));
        std::vector<Tweak> tweaks;
        tweaks.reserve(turns.size());
        for (const auto& [turn, each] : turns) tweaks.push_back(tweak_of(*each));
        return tweaks;
    }

    const Level& level_;
    const TweakRequest& request_;
    Palette palette_;
    Grid<std::uint8_t> frame_;
    bool is_mending_;
    Grid<int> to_the_play_;
    Grid<int> to_the_stakes_;
    /// What each glyph may become.
    std::map<char32_t, std::vector<std::pair<Family, const Entry*>>> repaints_;
    std::map<Family, std::vector<Candidate>> families_;
};

std::vector<Tweak> removals_from(const Level& level) {
    const Palette palette(level);
    const Grid<std::uint8_t> frame = frame_of(level.rows, palette);
    std::vector<Tweak> removals;
    for (const Cell cell : level.rows.cells_where([](Cell /*each*/) { return true; })) {
        const Entry& old = palette.at(level.rows[cell]);
        const Entry* bare = palette.barest(old.fixed);
        if (bare != nullptr && frame[cell] == 0 && (bare->objects < old.objects || !old.loose.empty()))
            removals.push_back({{put_command(level, cell, *bare)}});
    }
    return removals;
}

}  // namespace

std::vector<Tweak> Rules::tweaks(const Level& level, const TweakRequest& request) {
    if (level.source->has_errors() || level.source->glyphs.empty()) return {};
    return request.goal == Goal::Simpler ? removals_from(level) : TweakLister(level, request).list();
}

}  // namespace ludolog::puzzlescript
