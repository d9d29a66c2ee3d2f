#include "domain/games/mahjong/art.hpp"

#include <algorithm>
#include <span>

#include "domain/scene/stamps.hpp"

namespace ludolog::mahjong {
namespace {

constexpr double corner_radius = 10;

/// Whether the next layer lies on all four quarters of a tile.
bool is_buried(Spot spot, const std::vector<Tile>& tiles, std::span<const std::size_t> above) {
    unsigned quarters = 0;
    for (const std::size_t index : above) {
        const Spot upper = tiles[index].spot;
        if (upper.layer != spot.layer + 1) break;
        if (!share_a_cell(upper, spot)) continue;
        const unsigned columns = (upper.x <= spot.x ? 0b0101U : 0U) | (upper.x >= spot.x ? 0b1010U : 0U);
        const unsigned rows = (upper.y <= spot.y ? 0b0011U : 0U) | (upper.y >= spot.y ? 0b1100U : 0U);
        quarters |= columns & rows;
    }
    return quarters == 0b1111U;
}

constexpr Box lone_face{0, 0, tile_width, tile_height};

void stamp_shadow(Scene& scene, Point corner) {
    static const Stamps shadow(1, [](Scene& own, int /*number*/) {
        for (const double reach : {1.5, 2.1})
            own.fill(Path::rectangle(lone_face.moved(thickness * reach), 14), rgb(0x1E2340).faded(0.13));
    });
    shadow.put(scene, 0, corner);
}

/// `picture` is a face's number, or `face_count` for none.
void stamp_tile(Scene& scene, Point corner, int picture, bool is_free) {
    static const Stamps tiles(2 * (face_count + 1), [](Scene& own, int number) {
        const int face = number / 2;
        draw_tile(own, lone_face, face < face_count ? std::optional(static_cast<Face>(face)) : std::nullopt,
                  number % 2 == 1);
    });
    tiles.put(scene, 2 * picture + (is_free ? 1 : 0), corner);
}

}  // namespace

Scene draw_cloth(const Table& table, const Look& look) {
    Scene scene(table.width, table.height);
    scene.fill(Path::rectangle(scene.box(), 18), look.dark ? rgb(0xF3F4F8) : rgb(0xFFFFFF));
    return scene;
}

void draw_tile(Scene& scene, const Box& face, std::optional<Face> picture, bool is_free, double opacity) {
    const double scale = face.width / tile_width;
    const auto slab = [&](double depth) {
        return Path::rectangle(face.inset(scale).moved(thickness * (depth * scale)), corner_radius * scale);
    };
    const Colour edge = rgb(0x8C7B55).faded(opacity);
    // Only its rim shows, unless the tile is faded.
    scene.add({slab(1), rgb(0x1F9D7A).faded(opacity * opacity * opacity), rgb(0x136B53).faded(opacity),
               1.5 * scale});
    scene.fill(slab(0.55), rgb(0xE6D5AC).faded(opacity));
    scene.add({slab(0), rgb(0xFFFDF6).faded(opacity), edge, 1.5 * scale});
    if (picture) scene.embed(picture_of(*picture), face, opacity);
    if (!is_free) scene.fill(slab(0), rgb(0x8D93A5).faded(0.42 * opacity));
}

void draw_tiles(Scene& scene, const Table& table, const Board& board) {
    const std::vector<Tile>& tiles = board.level.tiles;
    const std::vector<Surroundings> around = board.surroundings();
    std::vector<std::size_t> order = board.remaining();
    sort_for_painting(order, tiles);
    for (auto first = order.begin(); first != order.end();) {
        const auto end = std::find_if(first, order.end(), [&](std::size_t index) {
            return tiles[index].spot.layer != tiles[*first].spot.layer;
        });
        for (auto each = first; each != end; ++each)
            stamp_shadow(scene, table.face_of(tiles[*each].spot).corner());
        const auto above = std::span<const std::size_t>(order.data(), order.size())
                               .subspan(static_cast<std::size_t>(end - order.begin()));
        for (; first != end; ++first) {
            const Tile& tile = tiles[*first];
            // Most of a board's shapes are in its pictures.
            const bool is_seen =
                tile.face && !(around[*first].is_covered && is_buried(tile.spot, tiles, above));
            stamp_tile(scene, table.face_of(tile.spot).corner(),
                       is_seen ? static_cast<int>(*tile.face) : face_count, around[*first].is_free());
        }
    }
}

void mark_tile(Scene& scene, const Box& face, Colour colour, double wash) {
    scene.add({Path::rectangle(face.inset(2), corner_radius), colour.faded(wash), colour, 6});
}

Scene draw_cover() {
    const auto face = [](std::string_view name) { return face_named(name); };
    const Board board({{},
                       {{{0, 0, 0}, face("bamboo-1")},
                        {{2, 0, 0}, face("circle-5")},
                        {{4, 0, 0}, face("character-3")},
                        {{6, 0, 0}, face("east")},
                        {{0, 2, 0}, face("flower-1")},
                        {{2, 2, 0}, face("bamboo-3")},
                        {{4, 2, 0}, face("circle-2")},
                        {{6, 2, 0}, face("red")},
                        {{2, 1, 1}, face("green")},
                        {{4, 1, 1}, face("circle-1")}}});
    const Table table = Table::around(board.level.tiles);
    Scene scene(table.width, table.height);
    draw_tiles(scene, table, board);
    return scene;
}

Scene draw_tool_icon(std::string_view tool) {
    Scene scene(120, 120);
    const Box face{16, 6, tile_width, tile_height};
    draw_tile(scene, face, tool == "tile" ? std::optional(Face::Circle1) : std::nullopt, true);
    if (tool == "erase")
        scene.stroke(Path::line({{38, 38}, {74, 74}}).add(Path::line({{74, 38}, {38, 74}})), alarm, 11);
    return scene;
}

}  // namespace ludolog::mahjong
