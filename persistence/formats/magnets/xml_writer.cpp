#include "domain/core/text.hpp"
#include "persistence/formats/magnets/export.hpp"

// Laid out as Tiled lays it out, so that saving it there makes a small diff.

namespace ludolog::magnets::tiled {
namespace {

template <class Content>
std::string attribute(std::string_view name, const Content& content) {
    return cat(" ", name, "=\"", content, "\"");
}

std::string escaped(const std::string& key, std::string_view text, Diagnostics& losses) {
    constexpr std::u32string_view special = U"&<>\"\t\n\r";
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#9;", "&#10;", "&#13;"};
    std::string result;
    bool is_whole = true;
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or(0);
        if (const std::size_t index = special.find(character); index != std::u32string_view::npos) {
            result += entities.at(index);
            continue;
        }
        const bool is_allowed = character >= U' ' && character != 0xFFFE && character != 0xFFFF;
        append_character(result, is_allowed ? character : U'\uFFFD');
        is_whole = is_whole && is_allowed;
    }
    if (!is_whole) {
        losses.push_back(
            warning(cat("lost-", key), cat("XML has no place for the control characters in the ", key, ".")));
    }
    return result;
}

std::string properties_of(const Level& level, Diagnostics& losses) {
    std::string lines;
    for (const auto& [name, value] : custom_properties(level)) {
        const auto* text = value.get_if<std::string>();
        lines += cat("  <property", attribute("name", name),
                     text != nullptr
                         ? attribute("value", escaped(name, *text, losses))
                         : attribute("type", "int") + attribute("value", *value.get_if<std::int64_t>()),
                     "/>\n");
    }
    return lines.empty() ? lines : cat(" <properties>\n", lines, " </properties>\n");
}

std::string tile_size() {
    return attribute("tilewidth", tile_side) + attribute("tileheight", tile_side);
}

std::string tileset() {
    std::string text =
        cat(" <tileset", attribute("firstgid", 1), attribute("name", tileset_name), tile_size(),
            attribute("tilecount", tile_count), attribute("columns", tile_count), ">\n  <image",
            attribute("source", image_name), attribute("width", tile_count * tile_side),
            attribute("height", tile_side), "/>\n");
    for (const Block block : tiles)
        text += cat("  <tile", attribute("id", static_cast<int>(block) - 1),
                    attribute("type", name_of(block)), "/>\n");
    return text + " </tileset>\n";
}

std::string csv_of(const Grid<Block>& blocks) {
    std::string text;
    for (int index = 0; index < blocks.size(); ++index)
        text += cat(index == 0 ? "" : ",", index % blocks.width() == 0 ? "\n" : "",
                    static_cast<int>(blocks[index]));
    return text + "\n";
}

}  // namespace

std::string write_xml_map(const Level& level, Diagnostics& losses) {
    const std::string size =
        attribute("width", level.blocks.width()) + attribute("height", level.blocks.height());
    const std::string layer = cat(R"( <layer id="1" name="level")", size, ">\n  <data encoding=\"csv\">",
                                  csv_of(level.blocks), "</data>\n </layer>\n");
    return cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map", attribute("version", format_version),
               R"( orientation="orthogonal" renderorder="right-down")", size, tile_size(),
               R"( infinite="0" nextlayerid="2" nextobjectid="1">)", "\n", properties_of(level, losses),
               tileset(), layer, "</map>\n");
}

}  // namespace ludolog::magnets::tiled
