#pragma once

#include "domain/game/area.hpp"
#include "domain/game/controls.hpp"
#include "domain/games/floodpipe/level.hpp"

namespace ludolog::floodpipe {

Controls edit_controls(const Area& selection);
Controls play_controls(const Level& level);

}  // namespace ludolog::floodpipe
