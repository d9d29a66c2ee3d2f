#pragma once

#include "domain/game/controls.hpp"
#include "domain/games/magnets/level.hpp"

namespace ludolog::magnets {

Controls edit_controls();
Controls play_controls(const Level& level);

}  // namespace ludolog::magnets
