#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/magnets/plan.hpp"

namespace ludolog::magnets {

/// What would have to be added to the supply of a level that cannot be won.
struct MoreSupply {
    /// `No` means that no supply would help.
    Solvable helps = Solvable::Unknown;
    Counts extra{};
    /// A win with it.
    Plan plan{};
    /// Whether the budget sufficed to rule out every smaller addition.
    bool is_smallest = false;
};

MoreSupply find_more_supply(const Level& level, const Budget& budget);

}  // namespace ludolog::magnets
