#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "domain/game/verdict.hpp"
#include "domain/games/magnets/course.hpp"
#include "domain/games/magnets/lower_bound.hpp"

namespace ludolog::magnets {

/// Looks for a winning placement by running the runner, and deciding what an empty cell holds only
/// when the physics first asks. Cells that the runner never comes near are thus never tried.
class Search {
public:
    enum class Answer {
        Found,
        /// None with so few magnets, but more might do.
        NotWithSoFew,
        /// None with any number.
        Never,
        OutOfBudget,
    };

    /// `ticks` is the budget of all calls together. A `bound` changes no answer, and only saves ticks.
    Search(const Level& level, const std::optional<Counts>& supply, Colours usable, std::int64_t ticks,
           const Budget& budget, const LowerBound* bound = nullptr);

    Answer with_at_most(int magnets);
    /// After `Found`.
    std::vector<Placed> placement() const;

    // The World of the physics.
    const Grid<Block>& blocks() const { return level_.blocks; }
    Colours magnets_at(Cell cell);
    static void touch(Cell /*cell*/) {}

private:
    /// What a failed part of the search depended on.
    struct Reach {
        /// The corners of the cells that it asked about.
        std::uint8_t left = 255;
        std::uint8_t top = 255;
        std::uint8_t right = 0;
        std::uint8_t bottom = 0;
        /// The lower bound looked at the magnets from this column on.
        std::uint8_t first_seen_column = 255;
        /// Whether it would have gone further with more magnets.
        bool was_cut_short = false;

        void include(const Reach& other);
        bool contains(Cell cell) const {
            return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
        }
    };

    /// The same runner with the same supply fails again if the cells that were decided within its
    /// reach are the same, whatever lies behind it. This is what makes long levels tractable.
    struct Failure {
        std::uint64_t situation = 0;
        std::uint64_t surroundings = 0;
        int allowance = 0;
        Reach reach;
    };

    struct Node {
        Runner runner;
        /// How many more magnets may be placed.
        int allowance = 0;
        LowerBound::Trace trace{};
    };

    bool run(Node node);
    bool branch(const Node& node, Cell cell);
    bool try_each_choice(const Node& node, Cell cell);
    /// Whether the lower bound rules out a win within the allowance.
    bool is_hopeless(const Node& node);
    std::span<Failure> bucket_of(std::uint64_t situation);
    void remember(const Failure& failure);
    void grow_table();
    bool is_available(Colours colours) const;
    void take(Colours colours, int count);
    std::uint64_t situation_of(const Node& node) const;
    std::uint64_t surroundings_within(const Reach& reach);
    bool is_spent() const { return ticks_left_ < 0 || budget_.is_cancelled(); }

    const Level& level_;
    std::optional<Counts> supply_;
    Colours usable_;
    std::int64_t ticks_left_;
    Budget budget_;
    const LowerBound* bound_;
    Runner start_;
    Grid<Colours> decided_;
    std::vector<Cell> decided_in_order_;
    std::vector<Pile> piles_;
    std::optional<Cell> asked_;
    Reach reach_;
    std::vector<Failure> failures_;
    std::size_t failures_seen_ = 0;
};

}  // namespace ludolog::magnets
