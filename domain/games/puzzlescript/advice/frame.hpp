#pragma once

#include "domain/games/puzzlescript/advice/palette.hpp"

namespace ludolog::puzzlescript {

/// 1 for the walls that enclose a board, and for the nothing beyond them. A board that is mostly open at its
/// edge has none.
Grid<std::uint8_t> frame_of(const Rows& rows, const Palette& palette);

}  // namespace ludolog::puzzlescript
