#pragma once

#include "domain/game/controls.hpp"
#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

Controls play_controls(const Script& script);

}  // namespace ludolog::puzzlescript
