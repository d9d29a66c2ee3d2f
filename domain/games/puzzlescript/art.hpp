#pragma once

#include "domain/games/puzzlescript/situation.hpp"
#include "domain/scene/grid_cursor.hpp"

namespace ludolog::puzzlescript {

GridLayout layout_of(int columns, int rows);

Mix mix_at(const Cells& cells, Cell cell);

/// The part of the board that the player sees. Empty if the game scrolls and has no player to follow.
std::optional<Region> screen_of(const Situation& situation);

/// A part of a board, on the game's own background, in a scene of at least that size.
Scene draw_board(const Cells& cells, const Region& shown, const Script& script, Point least = {});

/// Objects as they lie on each other, on the game's background if there is to be one.
void draw_mix(Scene& scene, const Mix& mix, const Script& script, const Box& box, bool has_background,
              double opacity = 1);

}  // namespace ludolog::puzzlescript
