#pragma once

// What the editor draws over a view's scene, for any game.

#include "domain/game/session.hpp"

namespace ludolog {

/// The cells that plays get to.
void draw_reach(Scene& scene, const View& view, const std::vector<Cell>& cells);
/// An arrow for each move, or a cross for one that goes nowhere.
void draw_dead_ends(Scene& scene, const View& view, const std::vector<Choice>& moves);
/// The cells that suggestions leave alone.
void draw_locks(Scene& scene, const View& view, const std::vector<Cell>& cells);

/// The part of a level around some cells, which are framed. It reaches beyond its own box, which is that many
/// times as wide as it is tall.
Scene close_up(const AnyLevel& level, const std::vector<Cell>& cells, double aspect, Look look);

}  // namespace ludolog
