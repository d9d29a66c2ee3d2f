#pragma once

#include <functional>

#include "domain/games/puzzlescript/search/allowance.hpp"
#include "domain/games/puzzlescript/search/state_space.hpp"

namespace ludolog::puzzlescript {

/// The start, and where each input leads, as far as those are positions.
std::vector<PositionId> positions_along(StateSpace& space, const Inputs& inputs);

/// Expands what is around some positions, the nearest first. Gives all that it has come to, those included.
std::vector<PositionId> explore_around(StateSpace& space, const std::vector<PositionId>& centres,
                                       const Allowance& allowance);

struct ShortestWin {
    std::optional<Inputs> win{};
    /// No win has fewer moves.
    std::size_t fewest = 0;
    bool was_stopped = false;
};

/// Breadth first, so no win is shorter. It tells `goes_on` what it knows of `fewest` so far.
ShortestWin shortest_win(StateSpace& space, const std::function<bool(std::size_t fewest)>& goes_on);

/// Looks for short cuts near a win. The game must have no chance.
Inputs shortened(StateSpace& space, Inputs win, const Budget& budget, std::int64_t work);

}  // namespace ludolog::puzzlescript
