#pragma once

#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

/// What a new game starts from.
Level new_game();

/// A room of the same size and under the same rules, with a player in it.
Level empty_room_like(const Level& model);

/// Plain pushing, for the boards of Sokoban collections. Its glyphs are theirs, with `-` for the floor.
const Source& sokoban_rules();
bool is_sokoban(const Script& script);

}  // namespace ludolog::puzzlescript
