#pragma once

#include "domain/games/mahjong/level.hpp"
#include "domain/scene/scene.hpp"

namespace ludolog::mahjong {

constexpr double tile_width = 80;
constexpr double tile_height = 100;

/// The picture on a tile, at the tile's size. It has no text, so it needs no font. Faces that do not
/// match differ in shape as well as in colour.
const Scene& picture_of(Face face);

/// What a player sees in it: "moon" for west, and "flower" for any flower.
std::string what_is_on(Face face);

}  // namespace ludolog::mahjong
