#pragma once

#include "domain/games/puzzlescript/engine/board.hpp"

namespace ludolog::puzzlescript {

/// Where a pattern lies: for each of its segments, the cell at the top or left end.
using Match = std::array<std::uint32_t, most_segments>;

/// Finds where a rule's patterns are on a board.
class Matcher {
public:
    /// More matches of one rule than this count as endless work.
    static constexpr std::size_t most_matches = std::size_t{1} << 21U;

    explicit Matcher(const Board& board);

    /// False if something that it needs is nowhere.
    bool may_match(const Rule& rule) const {
        if (board_->count(rule.gate) == 0) return false;
        for (const Plane plane : rule.needs.of(program_->needs)) {
            if (board_->count(plane) == 0) return false;
        }
        return true;
    }
    /// Says whether each pattern has a match. It adds what that cost to `work`.
    bool find(const Rule& rule, std::int64_t& work);
    /// After `find`: row by row for a horizontal rule, and otherwise column by column.
    std::span<const Match> matches(std::size_t pattern) const {
        return {matches_.data() + ends_[pattern], ends_[pattern + 1] - ends_[pattern]};
    }
    bool has_overflowed() const { return matches_.size() > most_matches; }

    /// Whether it is still there.
    bool holds(const Rule& rule, const Pattern& pattern, const Match& match) const;
    /// From a cell to the next in the rule's line.
    std::uint32_t step_of(const Rule& rule) const {
        return is_horizontal(rule) ? static_cast<std::uint32_t>(board_->cells().height) : 1;
    }

private:
    static bool is_horizontal(const Rule& rule) { return rule.direction >= Motion::Left; }

    void find_starts(const Rule& rule, const Segment& segment, std::int64_t& work);
    void order_starts_by_rows();
    void add_rest(const Rule& rule, const Pattern& pattern, Match& match, std::size_t next,
                  std::int64_t& work);
    bool holds(const Segment& segment, std::uint32_t start, std::uint32_t step) const;

    const Board* board_;
    const Program* program_;
    std::vector<std::uint32_t> starts_;
    std::vector<Word> by_rows_;
    std::vector<Match> matches_;
    std::vector<std::size_t> ends_;
};

}  // namespace ludolog::puzzlescript
