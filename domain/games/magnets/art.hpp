#pragma once

#include "domain/games/magnets/course.hpp"
#include "domain/scene/grid_cursor.hpp"

namespace ludolog::magnets {

/// One cell's side in a scene, and so in pixels of the projector's picture.
constexpr double drawn_cell = 48;

/// The projector's picture is light in either theme.
inline bool is_night(const Look& look) {
    return look.dark && look.projection == Projection::None;
}

Colour colour_of(Magnet magnet);
GridLayout layout_of(const Level& level);
/// The middle of the runner's feet.
Point point_of(const Runner& runner);

/// The sky and the blocks. The clouds look firm while they are.
Scene draw_level(const Level& level, const Look& look, bool clouds_are_solid);
void draw_magnets(Scene& scene, const Grid<Colours>& magnets, double opacity = 1);
/// In the shape of the level.
Scene draw_calibration(const Level& level);
/// Only thin frames in their colours. Coloured light on the cell would change the look of the real
/// magnets in it, and could be taken for one after they are gone.
void draw_projected_magnets(Scene& scene, const Grid<Colours>& magnets);
/// Stands for a colour in the projected supply: such a frame, round its symbol in grey.
void draw_projected_badge(Scene& scene, Magnet magnet, const Box& box);
/// For a real magnet that does not count. Grey, so that it is not taken for one.
void draw_ignored_mark(Scene& scene, const Box& cell);

// One cell on its own, for palettes and previews.
Scene draw_block(Block block, const Look& look);
Scene draw_magnet(Colours colours);

// figures.cpp: the runner and the toilet, which are drawn rather than tiled.

enum class Mood { Hurried, Stuck, Relieved };

void draw_runner(Scene& scene, const Runner& runner, Point feet, Mood mood, const Look& look);
/// What is left where the runner died; `age` goes from 0 to 1.
void draw_puff(Scene& scene, Point centre, double age);
void draw_toilet(Scene& scene, const Box& cell);

}  // namespace ludolog::magnets
