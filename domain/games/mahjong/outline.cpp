#include "domain/games/mahjong/outline.hpp"

#include <algorithm>
#include <array>

namespace ludolog::mahjong {
namespace {

constexpr std::array<Cell, 4> quarters_of_a_tile{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::array<Cell, 4> steps_to_neighbours{{{-2, 0}, {2, 0}, {0, -2}, {0, 2}}};

}  // namespace

Outline::Outline(const std::vector<Tile>& tiles) {
    for (const Tile& tile : tiles) {
        const auto [x, y, layer] = tile.spot;
        corners_.emplace(x, y, layer);
        for (const Cell quarter : quarters_of_a_tile) cells_.emplace(x + quarter.x, y + quarter.y, layer);
    }
    if (tiles.empty()) return;
    // A tile too many or too few at the rim shifts the middle a little.
    constexpr int most_shift = 4;
    const int middle = std::get<0>(*corners_.begin()) + std::get<0>(*corners_.rbegin());
    std::ptrdiff_t most_mirrored = -1;
    for (int axis = middle - most_shift; axis <= middle + most_shift; ++axis) {
        const auto mirrored = std::count_if(tiles.begin(), tiles.end(), [&](const Tile& tile) {
            return has_tile_at({axis - tile.spot.x, tile.spot.y, tile.spot.layer});
        });
        if (mirrored <= most_mirrored) continue;
        most_mirrored = mirrored;
        axis_ = axis;
    }
}

int Outline::cells_taken(Spot spot) const {
    return static_cast<int>(
        std::count_if(quarters_of_a_tile.begin(), quarters_of_a_tile.end(), [&](Cell quarter) {
            return cells_.contains({spot.x + quarter.x, spot.y + quarter.y, spot.layer});
        }));
}

bool Outline::is_vacant(Spot spot) const {
    const bool is_supported = spot.layer == 0 || cells_taken({spot.x, spot.y, spot.layer - 1}) == 4;
    return is_on_the_table(spot) && is_supported && cells_taken(spot) == 0;
}

bool Outline::is_called_for(Spot spot) const {
    const Spot mirror = mirror_of(spot);
    return (mirror != spot && has_tile_at(mirror)) || cells_taken({spot.x, spot.y, spot.layer + 1}) > 0;
}

int Outline::fit_of(Spot spot) const {
    const Spot mirror = mirror_of(spot);
    int fit = 2 * cells_taken({spot.x, spot.y, spot.layer + 1});
    if (mirror == spot) {
        fit += 4;
    } else if (has_tile_at(mirror)) {
        fit += 8;
    }
    for (const Cell step : steps_to_neighbours)
        fit += has_tile_at({spot.x + step.x, spot.y + step.y, spot.layer}) ? 1 : 0;
    return fit;
}

std::vector<Spot> Outline::vacancies() const {
    // By their fit, negated.
    std::set<std::tuple<int, int, int, int>> ranked;
    const auto weigh = [&](Spot spot) {
        if (is_vacant(spot)) ranked.emplace(-fit_of(spot), spot.layer, spot.y, spot.x);
    };
    for (const auto& [x, y, layer] : corners_) {
        weigh(mirror_of({x, y, layer}));
        weigh({x, y, layer - 1});
        for (const Cell step : steps_to_neighbours) weigh({x + step.x, y + step.y, layer});
        for (const Cell quarter : quarters_of_a_tile) weigh({x + quarter.x, y + quarter.y, layer + 1});
    }
    std::vector<Spot> spots;
    spots.reserve(ranked.size());
    for (const auto& [misfit, layer, y, x] : ranked) spots.push_back({x, y, layer});
    return spots;
}

}  // namespace ludolog::mahjong
