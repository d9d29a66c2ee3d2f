#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "domain/core/text.hpp"
#include "persistence/formats/magnets/layer_data.hpp"
#include "persistence/formats/magnets/readers.hpp"
#include "persistence/formats/xml.hpp"

namespace ludolog::magnets::tiled {
namespace {

using Node = pugi::xml_node;

bool is_named(Node node, std::string_view name) {
    return name == node.name();
}

bool has_value(Node node, const char* attribute, std::string_view value) {
    return value == node.attribute(attribute).value();
}

Shape shape_of(Node object) {
    const auto has = [&](const char* name) { return !object.child(name).empty(); };
    if (has("polygon") || has("polyline")) return Shape::Polygon;
    if (has("capsule")) return Shape::Capsule;
    if (has("ellipse")) return Shape::Ellipse;
    return has("point") ? Shape::Point : Shape::Box;
}

std::string type_of(Node node) {
    const std::string_view type = node.attribute("type").value();
    return std::string(type.empty() ? node.attribute("class").value() : type);
}

/// An element's text, with spaces in place of markup, so that it keeps its offsets from `start`.
std::string text_in_place(Node node, std::size_t start) {
    std::string text;
    for (const Node part : node.children()) {
        if (part.type() != pugi::node_pcdata && part.type() != pugi::node_cdata) continue;
        text.resize(std::max(text.size(), offset_of(part) - start), ' ');
        text += part.value();
    }
    return text;
}

class XmlReader {
public:
    explicit XmlReader(std::string_view text) : document_(text) {}

    Node root() const { return document_.root(); }

    Map read_map() const {
        const Node node = root();
        Map map;
        map.offset = offset_of(node);
        map.orientation = node.attribute("orientation").as_string("orthogonal");
        map.orientation_offset = place(node, "orientation");
        map.is_infinite = node.attribute("infinite").as_bool();
        if (!map.is_infinite) {
            map.width = integer(node, "width", 0, largest);
            map.height = integer(node, "height", 0, largest);
        }
        map.size_offset = place(node, "width");
        map.tile_size.x = integer(node, "tilewidth", 1, most_pixels_away);
        map.tile_size.y = integer(node, "tileheight", 1, most_pixels_away);
        map.render_order = node.attribute("renderorder").value();
        map.properties = read_properties(node);
        for (const Node tileset : node.children("tileset")) {
            map.tilesets.push_back(read_tileset(tileset));
            map.tilesets.back().first_gid = integer(tileset, "firstgid", 1, tile_bits);
        }
        map.layers = read_layers(node, map, 0);
        return map;
    }

    Tileset read_tileset(Node node) const {
        Tileset tileset;
        tileset.offset = offset_of(node);
        if (const auto source = node.attribute("source")) tileset.source = source.value();
        tileset.name = node.attribute("name").value();
        if (!node.attribute("tilecount").empty()) tileset.tile_count = integer(node, "tilecount", 0, largest);
        tileset.object_alignment = node.attribute("objectalignment").value();
        tileset.tile_size = size_of(node, "tilewidth", "tileheight");
        tileset.shift = {real(node.child("tileoffset"), "x"), real(node.child("tileoffset"), "y")};
        tileset.fits_cells = has_value(node, "tilerendersize", "grid");
        tileset.keeps_aspect = has_value(node, "fillmode", "preserve-aspect-fit");
        for (const Node tile : node.children("tile")) {
            const int id = integer(tile, "id", 0, tile_bits);
            tileset.add_type(id, type_of(tile), offset_of(tile));
            // A tile that has a size shows only that part of its image.
            if (const Node image = tile.child("image"))
                tileset.own_sizes[id] =
                    size_of(tile.attribute("width").empty() ? image : tile, "width", "height");
        }
        return tileset;
    }

private:
    /// Where an attribute stands, or else its element.
    std::size_t place(Node node, const char* name) const {
        const pugi::xml_attribute attribute = node.attribute(name);
        return attribute.empty() ? offset_of(node) : document_.offset_of(attribute);
    }

    [[noreturn]] void reject(Node node, const char* name, Message<4> sentence, int least, int most) const {
        const pugi::xml_attribute attribute = node.attribute(name);
        if (attribute.empty())
            throw BadInput("missing-key", tr("The attribute {name} is missing.", in_quotes(name)),
                           offset_of(node));
        throw BadInput("bad-value", tr(sentence, in_quotes(name), least, most, in_quotes(attribute.value())),
                       place(node, name));
    }

    int integer(Node node, const char* name, int least, int most, std::optional<int> fallback = {}) const {
        if (fallback && node.attribute(name).empty()) return *fallback;
        const auto number = parse_whole_number(trimmed(node.attribute(name).value()));
        if (!number || *number < least || *number > most)
            reject(node, name, tr_later("{name} must be a whole number from {least} to {most}, not {value}."),
                   least, most);
        return static_cast<int>(*number);
    }

    double real(Node node, const char* name, const char* fallback = "0") const {
        const std::string_view text = trimmed(node.attribute(name).as_string(fallback));
        double number = 0;
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
        const bool is_number =
            failure == std::errc{} && end == text.data() + text.size() && !std::isnan(number);
        if (!is_number || std::abs(number) > most_pixels_away)
            reject(node, name, tr_later("{name} must be a number from {least} to {most}, not {value}."),
                   -most_pixels_away, most_pixels_away);
        return number;
    }

    Pixels size_of(Node node, const char* width, const char* height) const {
        return {1.0 * integer(node, width, 0, most_pixels_away, 0),
                1.0 * integer(node, height, 0, most_pixels_away, 0)};
    }

    bool is_visible(Node node) const {
        return node.attribute("visible").as_bool(true) && real(node, "opacity", "1") > 0 &&
               !is_transparent(node.attribute("tintcolor").value());
    }

    Cell origin_of(Node node) const {
        return {integer(node, "x", -most_cells_away, most_cells_away, 0),
                integer(node, "y", -most_cells_away, most_cells_away, 0)};
    }

    Gid gid_of(Node node) const {
        return parse_gid(node.attribute("gid").as_string("0"), place(node, "gid"));
    }

    static CustomProperty read_property(Node node) {
        CustomProperty property{offset_of(node), node.attribute("name").value(), {}};
        if (const auto value = node.attribute("value")) {
            property.value = value.value();
        } else if (type_of(node) != "class") {
            // Tiled writes a value of several lines as the element's text.
            property.value = node.text().get();
            std::erase(*property.value, '\r');
        }
        return property;
    }

    static std::vector<CustomProperty> read_properties(Node owner) {
        std::vector<CustomProperty> properties;
        for (const Node list : owner.children("properties")) {
            for (const Node property : list.children("property"))
                properties.push_back(read_property(property));
        }
        return properties;
    }

    /// `holder` is the element `data` itself, or one of its chunks.
    void read_tiles(Node data, Node holder, Chunk& chunk) const {
        const std::string encoding = lower_case(data.attribute("encoding").value());
        chunk.offset = offset_of(holder);
        if (encoding == "csv") {
            read_csv(text_in_place(holder, chunk.offset), chunk);
        } else if (encoding == "base64") {
            chunk.base64 = text_in_place(holder, chunk.offset);
            chunk.compression = lower_case(data.attribute("compression").value());
        } else if (encoding.empty()) {
            for (const Node tile : holder.children("tile")) {
                chunk.gids.push_back(gid_of(tile));
                chunk.gid_offsets.push_back(offset_of(tile));
            }
        } else {
            reject_encoding(encoding, place(data, "encoding"));
        }
    }

    std::vector<Chunk> read_chunks(Node layer, const Map& map) const {
        const Node data = layer.child("data");
        if (data.empty()) throw BadInput("missing-key", tr("This layer has no <data>."), offset_of(layer));
        if (const Node second = data.next_sibling("data"))
            throw BadInput("repeated-key", tr("This layer has a second <data>."), offset_of(second));
        const Cell origin = origin_of(layer);
        std::vector<Chunk> chunks;
        for (const Node node : data.children("chunk")) {
            Chunk& chunk = chunks.emplace_back();
            const Cell within = origin_of(node);
            chunk.origin = {origin.x + within.x, origin.y + within.y};
            chunk.width = integer(node, "width", 0, largest);
            chunk.height = integer(node, "height", 0, largest);
            read_tiles(data, node, chunk);
        }
        // An infinite map's empty layer has neither chunks nor tiles.
        const bool is_blank = trimmed(data.text().get()).empty() && data.child("tile").empty();
        if (!chunks.empty() || (map.is_infinite && is_blank)) return chunks;
        Chunk& chunk = chunks.emplace_back();
        chunk.origin = origin;
        chunk.width = integer(layer, "width", 0, largest, map.width);
        chunk.height = integer(layer, "height", 0, largest, map.height);
        read_tiles(data, data, chunk);
        return chunks;
    }

    Object read_object(Node node) const {
        return {.offset = offset_of(node),
                .type = type_of(node),
                .gid = gid_of(node),
                .position = {real(node, "x"), real(node, "y")},
                .size = {real(node, "width"), real(node, "height")},
                .degrees = real(node, "rotation"),
                .is_visible = is_visible(node),
                .shape = shape_of(node),
                .has_template = !node.attribute("template").empty(),
                .properties = read_properties(node)};
    }

    std::vector<Layer> read_layers(Node parent, const Map& map, int depth) const {
        if (depth > deepest_group)
            throw BadInput("too-large", tr("Groups may nest at most {most} deep.", deepest_group),
                           offset_of(parent));
        std::vector<Layer> layers;
        for (const Node node : parent.children()) {
            Layer layer;
            if (is_named(node, "layer")) {
                layer.chunks = read_chunks(node, map);
            } else if (is_named(node, "objectgroup")) {
                layer.draws_by_index = has_value(node, "draworder", "index");
                for (const Node object : node.children("object"))
                    layer.objects.push_back(read_object(object));
            } else if (is_named(node, "group")) {
                layer.layers = read_layers(node, map, depth + 1);
            } else if (is_named(node, "imagelayer")) {
                layer.is_image = true;
            } else {
                continue;
            }
            layer.offset = offset_of(node);
            layer.name = node.attribute("name").value();
            layer.is_visible = is_visible(node);
            layer.properties = read_properties(node);
            layer.shift = {real(node, "offsetx"), real(node, "offsety")};
            layers.push_back(std::move(layer));
        }
        return layers;
    }

    XmlDocument document_;
};

}  // namespace

bool is_xml_map(std::string_view text) {
    // Not parsed, so that a broken map still gets its syntax error.
    for (text = trimmed(text); text.starts_with("<?") || text.starts_with("<!");) {
        const std::string_view closing = text.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = text.find(closing);
        if (end == std::string_view::npos) return false;
        text = trimmed(text.substr(end + closing.size()));
    }
    return text.substr(0, text.find_first_of(" \t\r\n/>")) == "<map";
}

Map read_xml_map(std::string_view text) {
    return XmlReader(text).read_map();
}

std::optional<Tileset> read_xml_tileset(std::string_view text) {
    const XmlReader reader(text);
    if (!is_named(reader.root(), "tileset")) return std::nullopt;
    return reader.read_tileset(reader.root());
}

}  // namespace ludolog::magnets::tiled
