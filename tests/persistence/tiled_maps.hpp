#pragma once

// Small Tiled maps, and what reading them gives.

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/magnets/level.hpp"
#include "persistence/formats/level_file.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::magnets {

constexpr std::string_view xml_tileset =
    R"(<tileset firstgid="1" name="blocks" tilecount="8"><tile id="0" type="cube"/><tile id="1" type="spike"/>)"
    R"(<tile id="2" class="Cloud"/><tile id="3" type="toilet"/><tile id="4" type="start"/>)"
    R"(<tile id="5" type="spyke"/><tile id="7" type="empty"/></tileset>)";
constexpr std::string_view json_tileset =
    R"({"firstgid": 1, "tilecount": 5, "tiles": [{"id": 0, "type": "cube"}, {"id": 3, "class": "toilet"},)"
    R"({"id": 4, "type": "start"}]})";

/// A 3×2 map with 10 pixels a cell, whose `content` starts on line 3.
inline std::string tmx(std::string_view content, std::string_view attributes = R"(width="3" height="2")",
                       std::string_view tileset = xml_tileset) {
    return fmt::format("<map {}{}\n{}\n{}</map>", attributes, R"( tilewidth="10" tileheight="10">)", tileset,
                       content);
}

/// The same in JSON.
inline std::string tmj(std::string_view layers, std::string_view members = R"("width": 3, "height": 2)") {
    return fmt::format("{}{}{}\n\"tilesets\": [{}], \"layers\": [\n{}{}", "{", members,
                       R"(, "tilewidth": 10, "tileheight": 10,)", json_tileset, layers, "]}");
}

/// Its numbers start on the next line.
inline std::string csv(std::string_view numbers, std::string_view attributes = "") {
    return fmt::format("<layer {}><data encoding=\"csv\">\n{}</data></layer>", attributes, numbers);
}

inline std::string encoded(std::string_view compression, std::string_view base64) {
    return fmt::format("{}{}\">\n {}\n</data></layer>", R"(<layer><data encoding="base64" compression=")",
                       compression, base64);
}

/// They start on the next line.
inline std::string objects(std::string_view content) {
    return fmt::format("<objectgroup>\n{}</objectgroup>", content);
}

inline std::string whole_layer() {
    return csv("5,0,4,\n1,1,1");
}

/// "line:column code cell" for all that reading and checking say.
inline std::vector<std::string> report(const LevelFile& file) {
    Entry entry = file.read(0);
    EXPECT_EQ(entry.level.has_value(), first_error(entry.diagnostics) == nullptr);
    if (entry.level) append(entry.diagnostics, entry.game->check(*entry.level).diagnostics);
    std::vector<std::string> said;
    for (Diagnostic& diagnostic : entry.diagnostics) {
        entry.place(diagnostic);
        said.push_back(fmt::format("{}:{} {}{}", diagnostic.line, diagnostic.column, diagnostic.code,
                                   diagnostic.cells.empty() ? "" : " " + describe(diagnostic.cells.front())));
    }
    return said;
}

inline std::vector<std::string> report(const std::string& text) {
    return report(LevelFile(text, ""));
}

inline std::string first_message(const std::string& text) {
    return LevelFile(text, "").read(0).diagnostics.at(0).message;
}

inline std::vector<std::string> rows(const std::string& text) {
    return rows_of(test::level_of(text).as<Level>().blocks);
}

}  // namespace ludolog::magnets
