#pragma once

#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

/// What a new game starts from.
Level new_game();

/// Plain pushing, for the boards of Sokoban collections. Its glyphs are theirs, with `-` for the floor.
const Source& sokoban_rules();
bool is_sokoban(const Script& script);

}  // namespace ludolog::puzzlescript
