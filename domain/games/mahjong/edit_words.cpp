// How the editor's commands are spelt and read.

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/edit.hpp"

namespace ludolog::mahjong {
namespace {

constexpr std::string_view no_face = "none";
constexpr std::string_view face_key = ".face";

std::vector<std::string> face_words() {
    std::vector<std::string> names{std::string(no_face)};
    for (int face = 0; face < face_count; ++face) names.push_back(name_of(static_cast<Face>(face)));
    return names;
}

std::optional<Face> parse_face(CommandReader& words) {
    const std::string name = words.word(tr("a face"));
    const std::optional<Face> face = face_named(name);
    if (!face && name != no_face)
        throw CommandSyntaxError(
            sentences({tr("There is no face {word}.", in_quotes(name)), suggestion(name, face_words())}));
    return face;
}

Spot parse_spot(CommandReader& words) {
    return {words.number(tr("an x"), 0, farthest), words.number(tr("a y"), 0, farthest),
            words.number(tr("a layer"), 0, highest_layer)};
}

std::vector<Spot> parse_spots(CommandReader& words) {
    std::vector<Spot> spots{parse_spot(words)};
    while (words.number_is_next()) spots.push_back(parse_spot(words));
    return spots;
}

TilesMoved parse_move(CommandReader& words) {
    std::vector<Spot> spots = parse_spots(words);
    words.choice({"by"});
    return {std::move(spots),
            {words.number(tr("a change of x"), -farthest, farthest),
             words.number(tr("a change of y"), -farthest, farthest),
             words.number(tr("a change of layer"), -highest_layer, highest_layer)}};
}

Edit::Command parse_set(CommandReader& words) {
    const std::string key = words.word(tr("a key"));
    if (std::optional<HeadingSet> heading = HeadingSet::parse(key, words)) return std::move(*heading);
    if (!key.ends_with(face_key))
        throw CommandSyntaxError(
            no_such("There is no key {word}, only {known}.", key, {"title", "author", "N.face"}));
    FacesSet set;
    for (const std::string_view number :
         split(std::string_view(key).substr(0, key.size() - face_key.size()), ',')) {
        const std::int64_t index = parse_integer(number).value_or(-1);
        if (index < 0 || index >= static_cast<std::int64_t>(most_tiles))
            throw CommandSyntaxError(tr("Expected a tile's number, not {word}.", in_quotes(number)));
        set.indices.push_back(static_cast<std::uint32_t>(index));
    }
    set.face = parse_face(words);
    return set;
}

}  // namespace

std::string words_of(const std::vector<Tile>& tiles) {
    std::string text;
    for (const Tile& tile : tiles) {
        text += fmt::format("{}{} {} {}", text.empty() ? "" : " ", tile.spot.x, tile.spot.y, tile.spot.layer);
        if (tile.face) text += " " + name_of(*tile.face);
    }
    return text;
}

std::string words_of(const std::vector<Spot>& spots) {
    std::vector<Tile> tiles;
    tiles.reserve(spots.size());
    for (const Spot spot : spots) tiles.push_back({spot});
    return words_of(tiles);
}

std::vector<Tile> parse_tiles(CommandReader& words) {
    std::vector<Tile> tiles;
    while (tiles.empty() || !words.at_end()) {
        tiles.push_back({parse_spot(words)});
        if (!words.at_end() && !words.number_is_next()) tiles.back().face = parse_face(words);
    }
    return tiles;
}

Property face_property(const Level& level, const std::vector<std::size_t>& indices) {
    std::string key;
    for (const std::size_t index : indices) key += fmt::format("{}{}", key.empty() ? "" : ",", index);
    std::vector<Property::Option> options;
    for (const std::string& word : face_words()) {
        const std::optional<Face> named = face_named(word);
        options.push_back({word, named ? word_for(*named) : trc("face", "none")});
    }
    const std::optional<Face> face = level.tiles[indices.front()].face;
    const bool differ = std::any_of(indices.begin(), indices.end(),
                                    [&](std::size_t index) { return level.tiles[index].face != face; });
    if (differ) options.insert(options.begin(), {"various", tr("(various)")});
    Property property = Property::choice(fmt::format("{}{}", key, face_key), tr("Face"), std::move(options));
    if (face && !differ) property.value = name_of(*face);
    return property;
}

const CommandTable<Edit::Command>& Edit::commands() {
    static const CommandTable<Command> table{
        {{"put X Y LAYER [FACE]...", tr("Place tiles by their top-left corners, in half tiles.")},
         [](CommandReader& words) { return TilesPut{parse_tiles(words)}; }},
        {{"erase X Y LAYER...", tr("Remove tiles.")},
         [](CommandReader& words) { return TilesErased{parse_spots(words)}; }},
        {{"move X Y LAYER... by DX DY DLAYER", tr("Move tiles together.")}, parse_move},
        {{"deal", tr("Give every tile a face, so that the board can be won.")}, always(Deal{})},
        {{"clear faces|tiles", tr("Take the faces off, which leaves a layout, or remove every tile.")},
         [](CommandReader& words) {
             return Cleared{words.choice({"faces", "tiles"}) == 0};
         }},
        {{"set KEY VALUE",
          with_own_keys_help(
              tr("Set title, author, or the face of tiles by number: set 0,5.face red (or none)."))},
         parse_set}};
    return table;
}

}  // namespace ludolog::mahjong
