#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "domain/core/text.hpp"
#include "persistence/formats/mahjong/formats.hpp"
#include "persistence/formats/mahjong/layout.hpp"
#include "persistence/formats/xml.hpp"

// The maps of GNOME Mahjongg: XML of tiles, rows, columns and blocks, measured in whole tiles.

namespace ludolog::mahjong {
namespace {

using Node = pugi::xml_node;

constexpr std::size_t most_tiles_in_gnome = 144;

/// Not parsed, so that a broken file still gets its syntax error.
bool is_gnome(const Content& content) {
    if (!trimmed(content.text).starts_with('<')) return false;
    for (std::string_view rest = content.text; !rest.empty();) {
        rest.remove_prefix(std::min(rest.size(), rest.find('<')));
        constexpr std::string_view tag = "<mahjongg";
        if (same_ignoring_case(rest.substr(0, tag.size()), tag) &&
            rest.substr(tag.size(), 1).find_first_of(" \t\r\n/>") == 0)
            return true;
        rest.remove_prefix(std::min(rest.size(), rest.starts_with("<!--") ? rest.find("-->") : 1));
    }
    return false;
}

bool is_named(Node node, std::string_view name) {
    return same_ignoring_case(node.name(), name);
}

/// Null if there is none.
const char* attribute_of(Node node, std::string_view name) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (same_ignoring_case(attribute.name(), name)) return attribute.value();
    }
    return nullptr;
}

/// An attribute times `scale`, cut towards zero as the game does.
int number_of(Node node, std::string_view name, int scale, int most, int otherwise) {
    const char* attribute = attribute_of(node, name);
    if (attribute == nullptr) return otherwise;
    const std::string_view text = trimmed(attribute);
    double value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool is_number = failure == std::errc() && end == text.data() + text.size();
    const double scaled = std::trunc(value * scale);
    if (is_number && scaled >= 0 && scaled <= most) return static_cast<int>(scaled);
    throw BadInput(is_number && scaled > most ? "too-large" : "bad-value",
                   tr("The attribute {name} must be a number from 0 to {most}, not {value}.", name,
                      most / scale, in_quotes(text)),
                   offset_of(node));
}

int layer_of(Node node, int otherwise) {
    return number_of(node, "z", 1, highest_layer, otherwise);
}

/// For what GNOME Mahjongg ignores silently.
void warn(Entry& entry, Node node, Diagnostic diagnostic) {
    constexpr std::size_t most_listed = 50;
    if (entry.diagnostics.size() >= most_listed) return;
    entry.excerpt.place(diagnostic, offset_of(node));
    entry.diagnostics.push_back(std::move(diagnostic));
}

void check_names(Node node, Entry& entry) {
    static const std::map<std::string, std::vector<std::string>> attributes{
        {"map", {"name", "scorename"}},
        {"layer", {"z"}},
        {"tile", {"x", "y", "z"}},
        {"row", {"left", "right", "y", "z"}},
        {"column", {"x", "top", "bottom", "z"}},
        {"block", {"left", "right", "top", "bottom", "z"}}};
    const auto unknown = [&](Message<1> sentence, const char* name, const std::vector<std::string>& known) {
        const std::string meant = suggestion(name, known);
        warn(entry, node,
             warning(meant.empty() ? "ignored-key" : "unknown-key",
                     sentences({tr(sentence, in_quotes(name)), meant})));
    };
    if (node.type() != pugi::node_element) return;
    const auto known = attributes.find(lower_case(node.name()));
    if (known == attributes.end())
        return unknown(tr_later("The element {name} is unknown and is ignored."), node.name(),
                       {"layer", "tile", "row", "column", "block"});
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (std::count(known->second.begin(), known->second.end(), lower_case(attribute.name())) == 0)
            unknown(tr_later("The attribute {name} is unknown and is ignored."), attribute.name(),
                    known->second);
    }
}

void read_shape(Node node, int usual_layer, FoundTiles& found, Entry& entry) {
    const bool spans_x = is_named(node, "row") || is_named(node, "block");
    const bool spans_y = is_named(node, "column") || is_named(node, "block");
    if (!spans_x && !spans_y && !is_named(node, "tile")) return;
    const auto half_tiles = [&](std::string_view name) { return number_of(node, name, 2, farthest, 0); };
    const int left = half_tiles(spans_x ? "left" : "x");
    const int right = spans_x ? half_tiles("right") : left;
    const int top = half_tiles(spans_y ? "top" : "y");
    const int bottom = spans_y ? half_tiles("bottom") : top;
    const int layer = layer_of(node, usual_layer);
    if (left > right || top > bottom)
        warn(entry, node, warning("empty-range", tr("This ends before it starts, so it has no tiles.")));
    for (int y = top; y <= bottom; y += 2) {
        for (int x = left; x <= right; x += 2) found.add({x, y, layer}, offset_of(node));
    }
}

void read_map(Node map, Entry& entry) {
    FoundTiles found;
    check_names(map, entry);
    int layer = 0;
    const auto enter = [&](Node node) {
        if (is_named(node, "layer")) layer = layer_of(node, 0);
        check_names(node, entry);
        read_shape(node, layer, found, entry);
        return true;
    };
    walk(map, enter, [&](Node node) { layer = is_named(node, "layer") ? 0 : layer; });
    const char* name = attribute_of(map, "name");
    const std::string title = name == nullptr ? "" : name;
    // A character reference can spell what is no character.
    std::move(found).put_into(entry, {is_utf8(title) ? title : printable(title), ""}, offset_of(map));
}

std::vector<LevelReader> split_maps(const Content& content) {
    const auto document = std::make_shared<const XmlDocument>(content.text);
    std::vector<LevelReader> readers;
    const auto enter = [&](Node node) {
        if (!is_named(node, "map")) return true;
        // The node lives only as long as its document.
        readers.emplace_back([document, node](Entry& entry) { read_map(node, entry); });
        return false;
    };
    walk(document->top(), enter, [](Node /*node*/) {});
    return readers;
}

std::string coordinate(std::string_view name, int half_tiles) {
    return xml_attribute(name, fmt::format("{}{}", half_tiles / 2, half_tiles % 2 == 0 ? "" : ".5"));
}

std::string element_for(Run run) {
    const auto [x, y, layer] = run.first;
    const std::string start = run.count == 1 ? fmt::format("<tile{}", coordinate("x", x))
                                             : fmt::format("<row{}{}", coordinate("left", x),
                                                           coordinate("right", x + 2 * (run.count - 1)));
    return fmt::format("{}{}{}/>", start, coordinate("y", y), xml_attribute("z", layer));
}

Result<std::string> write_gnome(const Subject& subject, Diagnostics& losses) {
    const auto& level = subject.level.as<Level>();
    const std::string name = on_one_line(level.heading.title);
    warn_of_changed_heading(level.heading, {name, ""}, "gnome", losses);
    const std::vector<Spot> spots = spots_to_write(level, "gnome", losses);
    if (spots.size() > most_tiles_in_gnome) {
        losses.push_back(warning(
            "too-many-tiles",
            tr("All {tiles} tiles are written, but GNOME Mahjongg passes over a map with more than {most}.",
               spots.size(), most_tiles_in_gnome)));
    }
    std::string text = fmt::format("  <map{}{}>\n", xml_attribute("name", xml_escaped("title", name, losses)),
                                   xml_attribute("scorename", fmt::format("ludolog{}", id_of(spots))));
    for (const Run run : runs_in(spots)) text += fmt::format("    {}\n", element_for(run));
    return text + "  </map>\n";
}

}  // namespace

Format gnome_format() {
    return {.name = "gnome",
            .description = tr("GNOME Mahjongg maps"),
            .extension = ".map",
            .game = "mahjong",
            .holds = Format::Holds::LevelList,
            .recognises = is_gnome,
            .write = write_gnome,
            .holds_more = true,
            .list = {split_maps, "<mahjongg>\n", "", "</mahjongg>\n"}};
}

}  // namespace ludolog::mahjong
