#pragma once

#include "domain/games/magnets/hops.hpp"

namespace ludolog::magnets {

/// A lower bound on the magnets that must still be added, however often the runner turns.
///
/// Such a runner can use a magnet many times. But cut every loop out of its way, and what is left is a chain
/// of hops that uses each magnet once, and starts at the start or at a magnet that is there already. The
/// loops may have turned it or sped it up, so in the chain it turns at will, and has a full boost at every
/// launch if there is a yellow magnet anywhere. The blue and yellow magnets are paid for besides.
class TurningBound {
public:
    /// Two blue magnets and a yellow one, which may also serve the chain as steps.
    static constexpr int most_prepaid = 3;
    /// Without and with a boost, by the number of steps that are paid for already.
    using Needs = std::array<std::array<int, most_prepaid + 1>, 2>;

    /// All that the bound knows of a placement.
    struct Summary {
        Needs needs{};
        int blues = 0;
        bool has_yellow = false;
    };

    /// Not to be used if the work is used up afterwards.
    TurningBound(const Level& level, Work& work);

    /// Of the empty placement.
    const Summary& start() const { return start_; }
    void add(Summary& summary, Cell cell, Colours colours) const;
    /// For wins with at least so many blue magnets in all, which is at most two.
    static int needed(const Summary& summary, int blues);

private:
    Needs cheapest(Cell from, bool is_jump, HopFinder& hops) const;
    int need_after_landing(Cell cell, std::size_t boosted, std::size_t prepaid) const;

    const Grid<Block>& blocks_;
    Grid<Needs> walking_;
    Grid<Needs> jumping_;
    Summary start_;
};

}  // namespace ludolog::magnets
