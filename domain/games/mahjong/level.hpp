#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/value.hpp"
#include "domain/game/heading.hpp"

namespace ludolog::mahjong {

constexpr std::size_t most_tiles = 2000;
/// In half tiles.
constexpr int farthest = 255;
constexpr int highest_layer = 63;

/// Journals store these numbers: nine circles, nine bamboos and nine characters, the winds from east
/// to north, the red, green and white dragons, four flowers and four seasons.
enum class Face : std::uint8_t {
    Circle1 = 0,
    Bamboo1 = 9,
    Character1 = 18,
    East = 27,
    Red = 31,
    Flower1 = 34,
    Season1 = 38
};
constexpr int face_count = 42;
constexpr int group_count = 36;

constexpr bool is_known(std::optional<Face> face) {
    return !face || static_cast<int>(*face) < face_count;
}

/// Two faces match if they are of one group. The flowers are one, and so are the seasons.
constexpr int group_of(Face face) {
    if (face < Face::Flower1) return static_cast<int>(face);
    return face < Face::Season1 ? group_count - 2 : group_count - 1;
}

/// "bamboo-1".
std::string name_of(Face face);
/// The same for people.
std::string word_for(Face face);
/// By its name in any letter case.
std::optional<Face> face_named(std::string_view name);

/// A tile's top-left corner, in half tiles, and its layer. None is negative.
struct Spot {
    int x = 0;
    int y = 0;
    int layer = 0;

    bool operator==(const Spot&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(x, y, layer); }
};

constexpr bool is_on_the_table(Spot spot) {
    return spot.x >= 0 && spot.y >= 0 && spot.layer >= 0 && spot.x <= farthest && spot.y <= farthest &&
           spot.layer <= highest_layer;
}
/// The cell by which views and diagnostics point at a tile.
constexpr Cell corner_of(Spot spot) {
    return {spot.x, spot.y};
}
/// "(4, 2) on layer 1".
std::string place_of(Spot spot);

/// Whether two tiles share a cell, seen from above.
constexpr bool share_a_cell(Spot a, Spot b) {
    return a.x - b.x <= 1 && b.x - a.x <= 1 && a.y - b.y <= 1 && b.y - a.y <= 1;
}
constexpr bool overlaps(Spot a, Spot b) {
    return a.layer == b.layer && share_a_cell(a, b);
}
/// From any higher layer, also across a gap.
constexpr bool covers(Spot upper, Spot lower) {
    return upper.layer > lower.layer && share_a_cell(upper, lower);
}
/// Whether the two touch along a side, and so each blocks that side of the other.
constexpr bool is_left_of(Spot left, Spot right) {
    return left.layer == right.layer && left.x + 2 == right.x && left.y - right.y <= 1 &&
           right.y - left.y <= 1;
}

struct Tile {
    Spot spot;
    std::optional<Face> face{};

    bool operator==(const Tile&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(spot, face); }
};

/// 0 without tiles.
int layers_of(const std::vector<Tile>& tiles);

/// A board, or a layout if no tile has a face. It may be unfinished: `check` says what is wrong with it.
struct Level {
    static constexpr std::uint16_t tag = 1;

    Heading heading{};
    std::vector<Tile> tiles{};

    bool is_layout() const;
    /// Whether everything is in range, which need not be so for a stored level.
    bool is_sound() const;

    bool operator==(const Level&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(heading, tiles); }
};

/// The rule of free tiles: nothing covers one, and at least one of its sides is open.
/// `is_gone` has an entry for each tile.
bool is_free(const std::vector<Tile>& tiles, const std::vector<bool>& is_gone, std::size_t index);

Level read_level(Fields& fields);
Value::Object write_level(const Level& level);

}  // namespace ludolog::mahjong
