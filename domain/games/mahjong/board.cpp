#include "domain/games/mahjong/board.hpp"

#include <array>

namespace ludolog::mahjong {
namespace {

std::vector<std::size_t> remaining_where(const Board& board, const auto& wanted) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < board.is_gone.size(); ++index) {
        if (!board.is_gone[index] && wanted(index)) indices.push_back(index);
    }
    return indices;
}

}  // namespace

bool Board::is_free(std::size_t index) const {
    return !is_gone[index] && mahjong::is_free(level.tiles, is_gone, index);
}

bool Board::match(std::size_t first, std::size_t second) const {
    return first != second && group_of(*level.tiles[first].face) == group_of(*level.tiles[second].face);
}

std::vector<std::size_t> Board::remaining() const {
    return remaining_where(*this, [](std::size_t /*index*/) { return true; });
}

std::vector<std::size_t> Board::free_tiles() const {
    const std::vector<Surroundings> around = surroundings();
    return remaining_where(*this, [&](std::size_t index) { return around[index].is_free(); });
}

std::vector<std::size_t> Board::blockers_of(std::size_t index) const {
    const Spot own = level.tiles[index].spot;
    const bool from_above = is_covered(index);
    return remaining_where(*this, [&](std::size_t other) {
        const Spot spot = level.tiles[other].spot;
        return from_above ? covers(spot, own) : is_left_of(spot, own) || is_left_of(own, spot);
    });
}

bool Board::is_covered(std::size_t index) const {
    for (std::size_t other = 0; other < is_gone.size(); ++other) {
        if (covers(level.tiles[other].spot, level.tiles[index].spot) && !is_gone[other]) return true;
    }
    return false;
}

std::vector<Tile> Board::remaining_tiles() const {
    std::vector<Tile> tiles;
    for (const std::size_t index : remaining()) tiles.push_back(level.tiles[index]);
    return tiles;
}

std::vector<Pair> Board::moves() const {
    const std::vector<std::size_t> free = free_tiles();
    std::vector<Pair> pairs;
    for (std::size_t first = 0; first < free.size(); ++first) {
        for (std::size_t second = first + 1; second < free.size(); ++second) {
            if (match(free[first], free[second])) pairs.emplace_back(free[first], free[second]);
        }
    }
    return pairs;
}

std::size_t Board::count_moves() const {
    std::array<std::size_t, group_count> seen{};
    std::size_t pairs = 0;
    for (const std::size_t index : free_tiles())
        pairs += seen.at(static_cast<std::size_t>(group_of(*level.tiles[index].face)))++;
    return pairs;
}

}  // namespace ludolog::mahjong
