#include "persistence/formats/magnets/export.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "domain/core/text.hpp"
#include "domain/games/magnets/art.hpp"
#include "persistence/pictures/picture.hpp"

namespace ludolog::magnets::tiled {

std::string tileset_image() {
    Scene scene(tile_count * tile_side, tile_side);
    Box room{0, 0, tile_side, tile_side};
    for (const Block block : tiles) {
        scene.embed(draw_block(block, Look{}), room);
        room.x += tile_side;
    }
    return encode_picture(scene, PictureKind::Png);
}

Value::Object custom_properties(const Level& level) {
    Value::Object properties;
    if (!level.heading.title.empty()) properties.push_back({"title", level.heading.title});
    if (!level.heading.author.empty()) properties.push_back({"author", level.heading.author});
    // Zeros too: a map that names no colour has an unlimited supply.
    for (const Magnet magnet : all_magnets) {
        if (level.supply) properties.push_back({std::string(name_of(magnet)), (*level.supply)[magnet]});
    }
    if (level.intent.fewest > 0) properties.push_back({"fewest", level.intent.fewest});
    if (!level.intent.needs.empty())
        properties.push_back({"needs", fmt::format("{}", fmt::join(level.intent.needs, ", "))});
    std::sort(properties.begin(), properties.end(),
              [](const Member& a, const Member& b) { return a.key < b.key; });
    return properties;
}

std::string csv_of(const Grid<Block>& blocks, std::string_view indent) {
    std::string text;
    for (int index = 0; index < blocks.size(); ++index)
        text += fmt::format("{}{}{}", index == 0 ? "" : ",",
                            index % blocks.width() == 0 ? fmt::format("\n{}", indent) : "",
                            static_cast<int>(blocks[index]));
    return text + "\n";
}

}  // namespace ludolog::magnets::tiled
