#pragma once

#include <set>
#include <tuple>

#include "domain/games/mahjong/level.hpp"

namespace ludolog::mahjong {

/// Where a layout could take a tile, or spare one, and still look as if it were meant so.
class Outline {
public:
    explicit Outline(const std::vector<Tile>& tiles);

    /// Spots with room and support, the most fitting first.
    std::vector<Spot> vacancies() const;
    /// Higher for a spot that mirrors a tile, bears one, or lies among many.
    int fit_of(Spot spot) const;
    /// Across the upright axis about which the tiles are most symmetric.
    Spot mirror_of(Spot spot) const { return {axis_ - spot.x, spot.y, spot.layer}; }
    bool is_vacant(Spot spot) const;
    /// Whether a tile there would be another's mirror image, or bear one.
    bool is_called_for(Spot spot) const;

private:
    bool has_tile_at(Spot spot) const { return corners_.contains({spot.x, spot.y, spot.layer}); }
    /// How many of the four cells of a tile at that spot are taken.
    int cells_taken(Spot spot) const;

    std::set<std::tuple<int, int, int>> corners_;
    std::set<std::tuple<int, int, int>> cells_;
    /// The sum of a tile's x and its mirror image's.
    int axis_ = 0;
};

}  // namespace ludolog::mahjong
