#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/diagnostic.hpp"
#include "domain/core/text.hpp"

// What a Tiled map says, whether in XML or in JSON. Every `offset` is a byte of the map's text.

namespace ludolog::magnets::tiled {

/// A tile's number across all tilesets, with its flips in the four highest bits. 0 is no tile.
using Gid = std::uint32_t;
constexpr Gid tile_bits = 0x0FFF'FFFF;

// The readers keep to these, so that no sum of positions overflows.
constexpr int most_cells_away = 1'000'000;
constexpr int most_pixels_away = 10'000'000;
constexpr int deepest_group = 64;

struct Pixels {
    double x = 0;
    double y = 0;
};

struct Tileset {
    std::size_t offset = 0;
    int first_gid = 1;
    /// The file that holds the rest, if the map does not.
    std::optional<std::string> source;
    std::string name;
    std::optional<int> tile_count;
    std::string object_alignment;
    /// By the tile's number within this tileset.
    std::map<int, std::string> types;

    void add_type(int tile, std::string type, std::size_t at) {
        if (!types.emplace(tile, std::move(type)).second)
            throw BadInput("repeated-key", cat("Tile ", tile, " stands here a second time."), at);
    }
};

/// A rectangle of tiles: a whole layer of a finite map, or a part of an infinite one's.
struct Chunk {
    /// That of its data.
    std::size_t offset = 0;
    Cell origin;
    int width = 0;
    int height = 0;
    /// Tiles that are spelt out, and where each one stands.
    std::vector<Gid> gids;
    std::vector<std::size_t> gid_offsets;
    /// Stays encoded until the size is known to be reasonable.
    std::optional<std::string> base64;
    std::string compression;
};

struct Object {
    std::size_t offset = 0;
    std::string type;
    Gid gid = 0;
    Pixels position;
    Pixels size;
    /// Clockwise around its position.
    double degrees = 0;
    bool is_visible = true;
    bool is_polygon = false;
    bool has_template = false;
};

struct Layer {
    std::size_t offset = 0;
    std::string name;
    bool is_visible = true;
    bool is_image = false;
    Pixels shift;
    /// At most one of these is filled: by a tile layer, an object layer or a group.
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
    std::vector<Layer> layers;
};

struct CustomProperty {
    std::size_t offset = 0;
    std::string name;
    /// Spelt as in XML, whatever its type. Empty for a class, which has members instead.
    std::optional<std::string> value;
};

struct Map {
    std::size_t offset = 0;
    std::string orientation;
    std::size_t orientation_offset = 0;
    bool is_infinite = false;
    /// These mean nothing if it is infinite.
    int width = 0;
    int height = 0;
    std::size_t size_offset = 0;
    Pixels tile_size;
    std::vector<CustomProperty> properties;
    std::vector<Tileset> tilesets;
    /// From the bottom up.
    std::vector<Layer> layers;
};

}  // namespace ludolog::magnets::tiled
