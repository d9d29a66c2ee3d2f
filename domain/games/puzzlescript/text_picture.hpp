#pragma once

#include "domain/game/position.hpp"
#include "domain/games/puzzlescript/situation.hpp"

namespace ludolog::puzzlescript {

/// Rows of cells, each the sorted list of its objects' names.
Value names_in(const Cells& cells, const Script& script);

TextPicture text_picture(const Level& level);
/// Each cell has the glyph that comes closest to what is in it. The messages stand below.
TextPicture text_picture(const Situation& situation);

}  // namespace ludolog::puzzlescript
