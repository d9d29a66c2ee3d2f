#pragma once

#include "domain/game/controls.hpp"
#include "domain/games/mahjong/level.hpp"

namespace ludolog::mahjong {

// The ids of the editor's options.
constexpr std::string_view layer_down = "layer-down";
constexpr std::string_view layer_up = "layer-up";

Controls edit_controls(int layer, std::ptrdiff_t tiles_on_it);
Controls play_controls(const Level& level);

}  // namespace ludolog::mahjong
