#pragma once

#include "domain/games/puzzlescript/search/reduction.hpp"

namespace ludolog::puzzlescript {

/// A board of plain Sokoban. Its floor is numbered from 0.
struct Warehouse {
    using Spot = std::uint32_t;

    /// By spot: up, down, left and right. A wall is `wall()`, which has an entry too.
    std::vector<std::array<Spot, 4>> neighbours;
    /// Both in order, and as many of each.
    std::vector<Spot> boxes;
    std::vector<Spot> goals;
    Spot player = 0;

    Spot wall() const { return static_cast<Spot>(neighbours.size() - 1); }
};

constexpr std::size_t opposite_of(std::size_t direction) {
    return direction ^ 1U;
}

/// If the rules do nothing on this board but let one player push one box at a time, until each goal has one.
std::optional<Warehouse> as_warehouse(const Reduction& game);

}  // namespace ludolog::puzzlescript
