#include "persistence/formats/magnets/stamps.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "domain/core/text.hpp"
#include "persistence/formats/magnets/layer_data.hpp"

namespace ludolog::magnets::tiled {
namespace {

/// Over a hundred layers of the largest level.
constexpr std::int64_t most_cells = 1 << 20;

/// Where in its box an object's position lies, from 0 to 1 each way.
Pixels anchor_of(const Object& object, const Tileset* tileset) {
    if (object.gid == 0) return {0, 0};
    const std::string name = tileset == nullptr ? "" : lower_case(tileset->object_alignment);
    if (name.empty() || name == "unspecified") return {0, 1};
    const auto between = [](bool is_first, bool is_last) { return is_first ? 0 : is_last ? 1 : 0.5; };
    return {between(name.ends_with("left"), name.ends_with("right")),
            between(name.starts_with("top"), name.starts_with("bottom"))};
}

Pixels turned(Pixels point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

struct Span {
    int first = 0;
    int count = 1;
};

/// Along one axis, in cells: those whose middles are covered, or else the one that holds `middle`.
Span span_of(double middle, double length) {
    // Sines are inexact, and must not decide the side of a border that something falls on.
    constexpr double slack = 1e-6;
    const auto first = static_cast<int>(std::ceil(middle - length / 2 - 0.5 - slack));
    const auto end = static_cast<int>(std::ceil(middle + length / 2 - 0.5 - slack));
    return end > first ? Span{first, end - first} : Span{static_cast<int>(std::floor(middle + slack))};
}

class Flattener {
public:
    explicit Flattener(const Map& map) : map_(map) {}

    FlatMap run() {
        for (const Layer& layer : map_.layers) add_layer(layer, {});
        return std::move(flat_);
    }

private:
    void warn(std::size_t offset, std::string code, std::string message) {
        flat_.warnings.push_back({offset, warning(std::move(code), std::move(message))});
    }

    void spend(int width, int height, std::size_t offset) {
        cells_ += std::int64_t{width} * height;
        if (cells_ <= most_cells) return;
        throw BadInput("too-large",
                       cat("A map's layers and objects may hold at most ", most_cells, " cells in all."),
                       offset);
    }

    std::string_view type_of(Gid gid) const {
        const Tileset* tileset = tileset_of(map_, gid);
        if (tileset == nullptr) return {};
        const auto found = tileset->types.find(static_cast<int>(gid & tile_bits) - tileset->first_gid);
        return found == tileset->types.end() ? std::string_view() : found->second;
    }

    void add_layer(const Layer& layer, Pixels outer_shift) {
        if (!layer.is_visible || layer.is_image) {
            warn(layer.offset, "lost-layer",
                 cat("The ", layer.is_image ? "image" : "hidden", " layer ", in_quotes(layer.name),
                     " is left out."));
            return;
        }
        const Pixels shift{outer_shift.x + layer.shift.x, outer_shift.y + layer.shift.y};
        if (!layer.chunks.empty()) add_tiles(layer, shift);
        for (const Object& object : layer.objects) add_object(object, shift);
        for (const Layer& inner : layer.layers) add_layer(inner, shift);
    }

    void add_tiles(const Layer& layer, Pixels shift) {
        const double across = shift.x / map_.tile_size.x;
        const double down = shift.y / map_.tile_size.y;
        const Cell moved{static_cast<int>(std::floor(across + 0.5)),
                         static_cast<int>(std::floor(down + 0.5))};
        if (moved.x != across || moved.y != down) {
            warn(layer.offset, "lost-offset",
                 cat("The offset of the layer ", in_quotes(layer.name), " is rounded to ", describe(moved),
                     " cells."));
        }
        for (const Chunk& chunk : layer.chunks)
            add_chunk(chunk, {chunk.origin.x + moved.x, chunk.origin.y + moved.y});
    }

    void add_chunk(const Chunk& chunk, Cell origin) {
        spend(chunk.width, chunk.height, chunk.offset);
        flat_.chunks.push_back({&chunk, origin});
        int index = 0;
        for (const Gid gid : gids_of(chunk)) {
            if ((gid & tile_bits) != 0) {
                const Cell cell{origin.x + index % chunk.width, origin.y + index / chunk.width};
                flat_.stamps.push_back({cell, offset_of_tile(chunk, index), gid, type_of(gid)});
            }
            ++index;
        }
    }

    void add_object(const Object& object, Pixels shift) {
        if (object.is_visible && object.has_template) {
            throw BadInput("template",
                           "Templates are not read. In Tiled, select the object and choose Detach.",
                           object.offset);
        }
        if (!object.is_visible || (object.type.empty() && object.gid == 0)) {
            warn(
                object.offset, "lost-object",
                cat("This object ", object.is_visible ? "has no type" : "is hidden", ", so it is left out."));
            return;
        }
        const std::string_view type = object.type.empty() ? type_of(object.gid) : object.type;
        const std::optional<Block> block = block_named(type);
        const bool fills = block && block != Block::Start && block != Block::Toilet;
        if (block && (object.is_polygon || (fills && std::fmod(object.degrees, 90) != 0))) {
            throw BadInput("bad-object",
                           "A polygon or a slanted shape cannot be made of cells. Use a rectangle.",
                           object.offset);
        }

        const bool has_tiles_size = object.gid != 0 && object.size.x == 0 && object.size.y == 0;
        const Pixels size = has_tiles_size ? map_.tile_size : object.size;
        const Pixels anchor = anchor_of(object, tileset_of(map_, object.gid));
        const Pixels to_middle =
            turned({(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y}, object.degrees);
        const Pixels extent = fills ? turned(size, object.degrees) : Pixels{};
        const Span across = span_of((shift.x + object.position.x + to_middle.x) / map_.tile_size.x,
                                    std::abs(extent.x) / map_.tile_size.x);
        const Span down = span_of((shift.y + object.position.y + to_middle.y) / map_.tile_size.y,
                                  std::abs(extent.y) / map_.tile_size.y);
        spend(across.count, down.count, object.offset);
        for (int y = down.first; y < down.first + down.count; ++y) {
            for (int x = across.first; x < across.first + across.count; ++x)
                flat_.stamps.push_back({{x, y}, object.offset, object.gid, type});
        }
    }

    const Map& map_;
    FlatMap flat_;
    std::int64_t cells_ = 0;
};

}  // namespace

FlatMap flatten(const Map& map) {
    return Flattener(map).run();
}

std::size_t offset_of_tile(const Chunk& chunk, int index) {
    return chunk.base64 ? chunk.offset : chunk.gid_offsets.at(static_cast<std::size_t>(index));
}

const Tileset* tileset_of(const Map& map, Gid gid) {
    const Tileset* best = nullptr;
    for (const Tileset& tileset : map.tilesets) {
        if (tileset.first_gid > static_cast<int>(gid & tile_bits)) continue;
        if (best == nullptr || tileset.first_gid >= best->first_gid) best = &tileset;
    }
    return best;
}

std::optional<Block> block_named(std::string_view type) {
    const auto* const found =
        std::find_if(block_names.begin(), block_names.end(),
                     [&](std::string_view name) { return same_ignoring_case(name, type); });
    if (found == block_names.end()) return std::nullopt;
    return static_cast<Block>(found - block_names.begin());
}

}  // namespace ludolog::magnets::tiled
