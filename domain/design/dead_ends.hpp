#pragma once

#include "domain/game/game.hpp"

namespace ludolog {

/// Whether a game can show the moves that lead into a dead end.
bool shows_dead_ends(const Game& game);

/// Walks along a solution, and gives each move on the way after which it is proved that nothing wins.
void find_dead_ends(const AnyLevel& level, const Budget& budget,
                    const std::function<void(const Choice&)>& found);

}  // namespace ludolog
