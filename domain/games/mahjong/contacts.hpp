#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "domain/games/mahjong/level.hpp"

namespace ludolog::mahjong {

/// Calls `visit(a, b)` once for every two indices whose tiles are near enough, seen from above, to
/// overlap, cover or block each other. It sweeps the rows, so distant tiles cost nothing.
void for_each_contact(const std::vector<Tile>& tiles, const auto& visit) {
    // A key is the row, the column and the index, with 16 bits or more for each.
    constexpr std::int64_t column = std::int64_t{1} << 24U;
    constexpr std::int64_t row = column << 16U;
    std::vector<std::int64_t> keys(tiles.size());
    for (std::size_t index = 0; index < tiles.size(); ++index)
        keys[index] =
            tiles[index].spot.y * row + tiles[index].spot.x * column + static_cast<std::int64_t>(index);
    std::sort(keys.begin(), keys.end());

    auto next_row = keys.begin();
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        const std::int64_t index = *key & (column - 1);
        const std::int64_t place = *key - index;
        const auto visit_up_to = [&](auto other, std::int64_t end) {
            for (; other != keys.end() && *other < end; ++other)
                visit(static_cast<std::size_t>(index), static_cast<std::size_t>(*other & (column - 1)));
        };
        visit_up_to(key + 1, place + 3 * column);
        while (next_row != keys.end() && *next_row < place + row - 2 * column) ++next_row;
        visit_up_to(next_row, place + row + 3 * column);
    }
}

}  // namespace ludolog::mahjong
