#pragma once

#include "domain/game/position.hpp"
#include "domain/games/mahjong/solve.hpp"
#include "domain/games/mahjong/surroundings.hpp"

namespace ludolog::mahjong {

/// A play in progress. A tile that is taken keeps its place in the list, so indices stay valid.
struct Board {
    Level level;
    std::vector<bool> is_gone;
    int reshuffles = 0;

    Board() = default;
    explicit Board(Level start) : level(std::move(start)), is_gone(level.tiles.size(), false) {}

    bool is_free(std::size_t index) const;
    /// Far quicker than asking about each tile.
    std::vector<Surroundings> surroundings() const { return surroundings_of(level.tiles, is_gone); }
    bool match(std::size_t first, std::size_t second) const;
    /// These give indices, in order.
    std::vector<std::size_t> remaining() const;
    std::vector<std::size_t> free_tiles() const;
    /// Those that cover a tile or, if none does, those at its sides.
    std::vector<std::size_t> blockers_of(std::size_t index) const;
    bool is_covered(std::size_t index) const;

    std::vector<Tile> remaining_tiles() const;
    /// Every pair that can be taken now.
    std::vector<Pair> moves() const;
    /// Their number, without listing them.
    std::size_t count_moves() const;

    bool operator==(const Board&) const = default;
};

/// The board from above, and a list of its free tiles.
TextPicture text_picture(const Board& board);

}  // namespace ludolog::mahjong
