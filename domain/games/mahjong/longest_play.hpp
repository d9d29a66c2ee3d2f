#pragma once

#include "domain/games/mahjong/board.hpp"

// These take tiles that do not overlap, in any number. Those without a face all match each other.

namespace ludolog::mahjong {

/// The longest that a short search finds.
std::vector<Pair> longest_play(const std::vector<Tile>& tiles, Random& chance, const Budget& budget);

/// No play takes more tiles than this.
std::size_t most_tiles_taken(const std::vector<Tile>& tiles);

Board after_taking(Level level, const std::vector<Pair>& pairs);

}  // namespace ludolog::mahjong
