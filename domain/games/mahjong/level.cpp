#include "domain/games/mahjong/level.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog::mahjong {
namespace {

const std::vector<std::string>& face_names() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        const auto add_family = [&](std::string_view family, int size) {
            for (int rank = 1; rank <= size; ++rank) all.push_back(fmt::format("{}-{}", family, rank));
        };
        for (const char* suit : {"circle", "bamboo", "character"}) add_family(suit, 9);
        all.insert(all.end(), {"east", "south", "west", "north", "red", "green", "white"});
        add_family("flower", 4);
        add_family("season", 4);
        return all;
    }();
    return names;
}

/// What errors call a tile and its parts.
struct PartNames {
    std::string tile = tr("A tile");
    std::string x = tr("A tile's x");
    std::string y = tr("A tile's y");
    std::string layer = tr("A tile's layer");
    std::string face = tr("A face");
};

/// Translated only once, since a pack has very many tiles.
const PartNames& part_names() {
    static const PartNames names;
    return names;
}

Face read_face(const Value& value) {
    const std::string& name = value.as_text(part_names().face);
    if (const std::optional<Face> face = face_named(name)) return *face;
    throw BadInput(
        "bad-value",
        sentences({tr("There is no face {word}. Use circle-1 to -9, bamboo-1 to -9, character-1 to -9, east, "
                      "south, west, north, red, green, white, flower-1 to -4 or season-1 to -4.",
                      in_quotes(name)),
                   suggestion(name, face_names())}),
        value.offset());
}

Tile read_tile(const Value& value) {
    const PartNames& names = part_names();
    const Value::List& parts = value.as_list(names.tile);
    if (parts.size() != 3 && parts.size() != 4) {
        throw BadInput(
            "bad-value",
            tr("A tile must be [x, y, layer] or [x, y, layer, face], not a list of {length}.", parts.size()),
            value.offset());
    }
    Tile tile{{parts[0].as_number(names.x, 0, farthest), parts[1].as_number(names.y, 0, farthest),
               parts[2].as_number(names.layer, 0, highest_layer)}};
    if (parts.size() == 4 && !parts[3].is_null()) tile.face = read_face(parts[3]);
    return tile;
}

}  // namespace

std::string name_of(Face face) {
    return face_names()[static_cast<std::size_t>(face)];
}

std::string word_for(Face face) {
    const auto from = [face](Face first) { return static_cast<int>(face) - static_cast<int>(first); };
    if (face >= Face::Season1) return trc("tile", "season-{rank}", from(Face::Season1) + 1);
    if (face >= Face::Flower1) return trc("tile", "flower-{rank}", from(Face::Flower1) + 1);
    if (face < Face::Bamboo1) return trc("tile", "circle-{rank}", static_cast<int>(face) + 1);
    if (face < Face::Character1) return trc("tile", "bamboo-{rank}", from(Face::Bamboo1) + 1);
    if (face < Face::East) return trc("tile", "character-{rank}", from(Face::Character1) + 1);
    // Translators: Mahjong's four winds and three dragons.
    const std::array honours{trc("tile", "east"),  trc("tile", "south"), trc("tile", "west"),
                             trc("tile", "north"), trc("tile", "red"),   trc("tile", "green"),
                             trc("tile", "white")};
    return honours.at(static_cast<std::size_t>(from(Face::East)));
}

std::optional<Face> face_named(std::string_view name) {
    const std::vector<std::string>& names = face_names();
    const std::string wanted = lower_case(name);
    // The last character tells most names apart, and a pack has very many to look up.
    const auto found = std::find_if(names.begin(), names.end(), [&](const std::string& known) {
        return known.size() == wanted.size() && known.back() == wanted.back() && known == wanted;
    });
    if (found == names.end()) return std::nullopt;
    return static_cast<Face>(found - names.begin());
}

std::string place_of(Spot spot) {
    return tr("{cell} on layer {layer}", describe(Cell{spot.x, spot.y}), spot.layer);
}

int layers_of(const std::vector<Tile>& tiles) {
    int layers = 0;
    for (const Tile& tile : tiles) layers = std::max(layers, tile.spot.layer + 1);
    return layers;
}

bool Level::is_layout() const {
    return std::none_of(tiles.begin(), tiles.end(), [](const Tile& tile) { return tile.face.has_value(); });
}

bool Level::is_sound() const {
    const auto is_in_range = [](const Tile& tile) {
        return is_on_the_table(tile.spot) && is_known(tile.face);
    };
    return tiles.size() <= most_tiles && std::all_of(tiles.begin(), tiles.end(), is_in_range);
}

bool is_free(const std::vector<Tile>& tiles, const std::vector<bool>& is_gone, std::size_t index) {
    const Spot spot = tiles[index].spot;
    bool has_left = false;
    bool has_right = false;
    for (std::size_t other = 0; other < tiles.size(); ++other) {
        if (is_gone[other]) continue;
        if (covers(tiles[other].spot, spot)) return false;
        has_left = has_left || is_left_of(tiles[other].spot, spot);
        has_right = has_right || is_left_of(spot, tiles[other].spot);
    }
    return !is_gone[index] && !(has_left && has_right);
}

Level read_level(Fields& fields) {
    const Value& tiles = fields.required("tiles");
    const Value::List& list = tiles.as_list("\"tiles\"");
    if (list.size() > most_tiles) {
        throw BadInput("too-large",
                       tr("A level may have {most} tiles, and this has {tiles}.", most_tiles, list.size()),
                       tiles.offset());
    }
    Level level;
    level.tiles.reserve(list.size());
    for (const Value& tile : list) level.tiles.push_back(read_tile(tile));
    return level;
}

Value::Object write_level(const Level& level) {
    Value::List tiles;
    tiles.reserve(level.tiles.size());
    for (const Tile& tile : level.tiles) {
        Value::List parts{tile.spot.x, tile.spot.y, tile.spot.layer};
        if (tile.face) parts.emplace_back(name_of(*tile.face));
        tiles.emplace_back(std::move(parts));
    }
    // A list in braces would copy them.
    Value::Object fields;
    fields.push_back({"tiles", std::move(tiles)});
    return fields;
}

}  // namespace ludolog::mahjong
