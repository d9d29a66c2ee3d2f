#pragma once

#include "domain/games/puzzlescript/search/allowance.hpp"
#include "domain/games/puzzlescript/search/state_space.hpp"

namespace ludolog::puzzlescript {

/// The start, and where each input leads, as far as those are positions.
std::vector<PositionId> positions_along(StateSpace& space, const Inputs& inputs);

/// Expands what is around some positions, the nearest first. Gives all that it has come to, those included.
std::vector<PositionId> explore_around(StateSpace& space, const std::vector<PositionId>& centres,
                                       const Allowance& allowance);

/// Breadth first, so no win is shorter. Empty if there is none, or the allowance ends first.
std::optional<Inputs> shortest_win(StateSpace& space, const Allowance& allowance);

/// Looks for short cuts near a win. The game must have no chance.
Inputs shortened(StateSpace& space, Inputs win, const Budget& budget, std::int64_t work);

}  // namespace ludolog::puzzlescript
