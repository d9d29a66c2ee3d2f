#include <charconv>
#include <cmath>
#include <limits>

#include "domain/core/text.hpp"
#include "persistence/formats/magnets/layer_data.hpp"
#include "persistence/formats/magnets/readers.hpp"
#include "persistence/text/json.hpp"

namespace ludolog::magnets::tiled {
namespace {

bool has_type(const Value& root, std::string_view type) {
    const Value* stated = root.find("type");
    const auto* text = stated == nullptr ? nullptr : stated->get_if<std::string>();
    return text != nullptr && same_ignoring_case(*text, type);
}

std::optional<double> number_in(const Value& value) {
    if (const auto* number = value.get_if<std::int64_t>()) return static_cast<double>(*number);
    if (const auto* number = value.get_if<double>()) return *number;
    const auto* numeral = value.get_if<Value::Numeral>();
    if (numeral == nullptr) return std::nullopt;
    double number = 0;
    std::from_chars(numeral->spelling.data(), numeral->spelling.data() + numeral->spelling.size(), number);
    return number;
}

int integer(Fields& fields, std::string_view key, int least, int most, std::optional<int> fallback = {}) {
    if (fallback && fields.optional(key) == nullptr) return *fallback;
    return fields.required(key).as_number(in_quotes(key), least, most);
}

double real(Fields& fields, std::string_view key, double fallback = 0) {
    const Value* value = fields.optional(key);
    if (value == nullptr) return fallback;
    if (const auto number = number_in(*value); number && std::abs(*number) <= most_pixels_away)
        return *number;
    throw BadInput("bad-value",
                   tr("{key} must be a number from {least} to {most}.", in_quotes(key), -most_pixels_away,
                      most_pixels_away),
                   value->offset());
}

bool flag(Fields& fields, std::string_view key, bool fallback) {
    const Value* value = fields.optional(key);
    return value == nullptr ? fallback : value->as_flag(in_quotes(key));
}

const Value::List& items(Fields& fields, std::string_view key) {
    static const Value::List none;
    const Value* value = fields.optional(key);
    return value == nullptr ? none : value->as_list(in_quotes(key));
}

std::size_t place(const Value& object, std::string_view key) {
    const Value* value = object.find(key);
    return (value == nullptr ? object : *value).offset();
}

std::string type_of(Fields& fields) {
    const std::string type = fields.text_or_empty("type");
    return type.empty() ? fields.text_or_empty("class") : type;
}

Cell origin_of(Fields& fields, std::string_view x = "x", std::string_view y = "y") {
    return {integer(fields, x, -most_cells_away, most_cells_away, 0),
            integer(fields, y, -most_cells_away, most_cells_away, 0)};
}

Gid read_gid(const Value& value) {
    const double number = number_in(value).value_or(-1);
    if (number < 0 || number > std::numeric_limits<Gid>::max() || std::floor(number) != number)
        reject_gid(to_json_line(value), value.offset());
    return static_cast<Gid>(number);
}

Pixels size_of(Fields& fields, std::string_view width, std::string_view height) {
    return {1.0 * integer(fields, width, 0, most_pixels_away, 0),
            1.0 * integer(fields, height, 0, most_pixels_away, 0)};
}

bool is_visible(Fields& fields) {
    return flag(fields, "visible", true) && real(fields, "opacity", 1) > 0 &&
           !is_transparent(fields.text_or_empty("tintcolor"));
}

/// Before Tiled 1.2, properties and tiles were the members of an object. Null for a list, or for nothing.
const Value::Object* old_members(Fields& fields, std::string_view key) {
    const Value* value = fields.optional(key);
    return value == nullptr ? nullptr : value->get_if<Value::Object>();
}

std::optional<std::string> spelling_of(const Value* content) {
    if (content == nullptr) return "";
    if (const auto* text = content->get_if<std::string>()) return *text;
    if (number_in(*content) || content->get_if<bool>() != nullptr) return to_json_line(*content);
    return std::nullopt;
}

std::vector<CustomProperty> read_properties(Fields& owner) {
    std::vector<CustomProperty> properties;
    if (const Value::Object* members = old_members(owner, "properties")) {
        for (const Member& member : *members)
            properties.push_back({member.value.offset(), member.key, spelling_of(&member.value)});
        return properties;
    }
    for (const Value& item : items(owner, "properties")) {
        Fields fields(item, tr("A property"));
        properties.push_back(
            {item.offset(), fields.text_or_empty("name"), spelling_of(fields.optional("value"))});
    }
    return properties;
}

void read_tile(const Value& value, std::optional<int> key, Tileset& tileset) {
    Fields tile(value, trc("in Tiled", "A tile"));
    const int id = key ? *key : integer(tile, "id", 0, tile_bits);
    tileset.add_type(id, type_of(tile), value.offset());
    if (tile.optional("image") == nullptr) return;
    // A tile that has a size shows only that part of its image.
    tileset.own_sizes[id] = tile.optional("width") == nullptr ? size_of(tile, "imagewidth", "imageheight")
                                                              : size_of(tile, "width", "height");
}

int tile_number_in(const Member& member) {
    const std::int64_t number = parse_integer(member.key).value_or(-1);
    if (number >= 0 && number <= tile_bits) return static_cast<int>(number);
    throw BadInput("bad-value",
                   tr("A tile's key must be a whole number from 0 to {most}, not {key}.", tile_bits,
                      in_quotes(member.key)),
                   member.value.offset());
}

Tileset read_tileset(const Value& value) {
    Fields fields(value, tr("A tileset"));
    Tileset tileset;
    tileset.offset = value.offset();
    if (const Value* source = fields.optional("source")) tileset.source = source->as_text("\"source\"");
    tileset.name = fields.text_or_empty("name");
    if (fields.optional("tilecount") != nullptr)
        tileset.tile_count = integer(fields, "tilecount", 0, largest);
    tileset.object_alignment = fields.text_or_empty("objectalignment");
    tileset.tile_size = size_of(fields, "tilewidth", "tileheight");
    if (const Value* offset = fields.optional("tileoffset")) {
        Fields shift(*offset, "\"tileoffset\"");
        tileset.shift = {real(shift, "x"), real(shift, "y")};
    }
    tileset.fits_cells = fields.text_or_empty("tilerendersize") == "grid";
    tileset.keeps_aspect = fields.text_or_empty("fillmode") == "preserve-aspect-fit";
    if (const Value::Object* members = old_members(fields, "tiles")) {
        for (const Member& member : *members) read_tile(member.value, tile_number_in(member), tileset);
    } else {
        for (const Value& item : items(fields, "tiles")) read_tile(item, std::nullopt, tileset);
    }
    return tileset;
}

void read_tiles(Fields& layer, const Value& data, Chunk& chunk) {
    const std::string encoding = lower_case(layer.text_or_empty("encoding"));
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        reject_encoding(encoding, layer.required("encoding").offset());
    chunk.offset = data.offset();
    if (const auto* text = data.get_if<std::string>(); text != nullptr && encoding != "csv") {
        chunk.base64 = *text;
        chunk.compression = lower_case(layer.text_or_empty("compression"));
        return;
    }
    for (const Value& gid : data.as_list("\"data\"")) {
        chunk.gids.push_back(read_gid(gid));
        chunk.gid_offsets.push_back(gid.offset());
    }
}

std::vector<Chunk> read_chunks(Fields& layer, const Map& map) {
    const Cell origin = origin_of(layer);
    std::vector<Chunk> chunks;
    for (const Value& item : items(layer, "chunks")) {
        Fields fields(item, tr("A chunk"));
        Chunk& chunk = chunks.emplace_back();
        const Cell within = origin_of(fields);
        chunk.origin = {origin.x + within.x, origin.y + within.y};
        chunk.width = integer(fields, "width", 0, largest);
        chunk.height = integer(fields, "height", 0, largest);
        read_tiles(layer, fields.required("data"), chunk);
    }
    if (!chunks.empty() || (map.is_infinite && layer.optional("data") == nullptr)) return chunks;
    Chunk& chunk = chunks.emplace_back();
    const Cell start = origin_of(layer, "startx", "starty");
    chunk.origin = {origin.x + start.x, origin.y + start.y};
    chunk.width = integer(layer, "width", 0, largest, map.width);
    chunk.height = integer(layer, "height", 0, largest, map.height);
    read_tiles(layer, layer.required("data"), chunk);
    return chunks;
}

Shape shape_of(Fields& object) {
    if (object.optional("polygon") != nullptr || object.optional("polyline") != nullptr)
        return Shape::Polygon;
    if (flag(object, "capsule", false)) return Shape::Capsule;
    if (flag(object, "ellipse", false)) return Shape::Ellipse;
    return flag(object, "point", false) ? Shape::Point : Shape::Box;
}

Object read_object(const Value& value) {
    Fields fields(value, tr("An object"));
    const Value* gid = fields.optional("gid");
    return {.offset = value.offset(),
            .type = type_of(fields),
            .gid = gid == nullptr ? 0 : read_gid(*gid),
            .position = {real(fields, "x"), real(fields, "y")},
            .size = {real(fields, "width"), real(fields, "height")},
            .degrees = real(fields, "rotation"),
            .is_visible = is_visible(fields),
            .shape = shape_of(fields),
            .has_template = fields.optional("template") != nullptr,
            .properties = read_properties(fields)};
}

/// The parser has already limited how deep this goes.
std::vector<Layer> read_layers(Fields& parent, const Map& map) {
    std::vector<Layer> layers;
    for (const Value& item : items(parent, "layers")) {
        Fields fields(item, tr("A layer"));
        Layer& layer = layers.emplace_back();
        layer.offset = item.offset();
        layer.name = fields.text_or_empty("name");
        layer.is_visible = is_visible(fields);
        layer.properties = read_properties(fields);
        layer.shift = {real(fields, "offsetx"), real(fields, "offsety")};
        const std::string kind = lower_case(fields.required("type").as_text(tr("A layer's \"type\"")));
        if (kind == "tilelayer") {
            layer.chunks = read_chunks(fields, map);
        } else if (kind == "objectgroup") {
            layer.draws_by_index = fields.text_or_empty("draworder") == "index";
            for (const Value& object : items(fields, "objects")) layer.objects.push_back(read_object(object));
        } else if (kind == "group") {
            layer.layers = read_layers(fields, map);
        } else if (kind == "imagelayer") {
            layer.is_image = true;
        } else {
            throw BadInput("bad-value",
                           no_such("There is no kind of layer {word}, only {known}.", kind,
                                   {"tilelayer", "objectgroup", "group", "imagelayer"}),
                           place(item, "type"));
        }
    }
    return layers;
}

}  // namespace

bool is_json_map(const Value& root) {
    const auto has = [&](std::string_view key) { return root.find(key) != nullptr; };
    // Old maps have no "type", and many other files have "layers" or call themselves a map.
    return (has_type(root, "map") || has("layers")) &&
           (has("tilewidth") || has("tilesets") || has("tiledversion"));
}

Map read_json_map(const Value& root) {
    Fields fields(root, tr("A map"));
    Map map;
    map.offset = root.offset();
    map.orientation =
        fields.optional("orientation") == nullptr ? "orthogonal" : fields.text_or_empty("orientation");
    map.orientation_offset = place(root, "orientation");
    map.is_infinite = flag(fields, "infinite", false);
    if (!map.is_infinite) {
        map.width = integer(fields, "width", 0, largest);
        map.height = integer(fields, "height", 0, largest);
    }
    map.size_offset = place(root, "width");
    map.tile_size.x = integer(fields, "tilewidth", 1, most_pixels_away);
    map.tile_size.y = integer(fields, "tileheight", 1, most_pixels_away);
    map.render_order = fields.text_or_empty("renderorder");
    map.properties = read_properties(fields);
    for (const Value& item : items(fields, "tilesets")) {
        Fields tileset(item, tr("A tileset"));
        map.tilesets.push_back(read_tileset(item));
        map.tilesets.back().first_gid = integer(tileset, "firstgid", 1, tile_bits);
    }
    map.layers = read_layers(fields, map);
    return map;
}

std::optional<Tileset> read_json_tileset(const Value& root) {
    const bool has_tiles = root.find("tiles") != nullptr || root.find("tilecount") != nullptr;
    if (!has_type(root, "tileset") && !has_tiles && root.find("source") == nullptr) return std::nullopt;
    return read_tileset(root);
}

}  // namespace ludolog::magnets::tiled
