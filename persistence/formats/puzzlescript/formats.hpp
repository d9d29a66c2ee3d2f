#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog::puzzlescript {

Format game_format();
Format sokoban_format();

}  // namespace ludolog::puzzlescript
