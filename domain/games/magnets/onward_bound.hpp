#pragma once

#include <span>

#include "domain/games/magnets/hops.hpp"

namespace ludolog::magnets {

/// A cell that holds magnets.
struct Pile {
    Cell cell;
    Colours colours = 0;
};

/// A lower bound on the magnets that must still be added, for wins with at most one blue magnet in all.
///
/// A runner that goes right never comes back to a magnet after standing on another, so each hop to an empty
/// cell is paid for. It gets past a single blue magnet only by turning on top of it twice, which does no
/// more for it than a yellow one would. Or else it turns for good, once it has come as far as a toilet.
class OnwardBound {
public:
    /// Not to be used if the work is used up afterwards.
    OnwardBound(const Level& level, Work& work);

    /// What a runner that stands, or has just jumped, needs if it uses none of the magnets that are there.
    int from_footing(const Runner& runner) const;
    /// `from_last_footing` is what `from_footing` gave when the runner last stood.
    int needed(const Runner& runner, int from_last_footing, std::span<const Pile> piles) const;
    /// Magnets further left make no difference to `needed`.
    static int first_column_for(const Runner& runner) { return std::max(0, left_column_of(runner) - 1); }

private:
    /// A boost is known by its range: the number of columns, from the launch's own on, in which it may last.
    /// Two of them are there because the runner may overhang the cells that it leaves and lands on.
    static constexpr int full_range = boost_ticks * 2 * walking_speed / cell_size + 2;
    /// For walking off and for jumping, by the range.
    using Needs = std::array<std::array<int, full_range + 1>, 2>;

    /// The first column that the runner's boost cannot reach.
    static int end_of_boost(const Runner& runner);
    int need(Cell from, bool is_jump, int boost_end) const;
    int need_with_new_magnet(Cell cell, bool is_climbed, int boost_end) const;
    int cheapest(Cell from, const Hop& hop, int boost_end) const;
    bool improve(Cell from, HopFinder& hops);

    const Grid<Block>& blocks_;
    int first_toilet_column_ = max_width;
    Grid<Needs> needs_;
};

}  // namespace ludolog::magnets
