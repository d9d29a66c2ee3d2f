#include "persistence/formats/magnets/readers.hpp"
#include "tests/persistence/tiled_maps.hpp"
#include "tests/support/places.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

TEST(TiledReading, EverySharedMapGivesTheExpectedLevel) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::string expected = read_file(shared_data() / "tiled/expected.txt");
    std::vector<fs::path> maps = find_level_files(shared_data() / "tiled");
    std::erase(maps, shared_data() / "tiled/expected.txt");
    EXPECT_GE(maps.size(), 18U);
    for (const fs::path& path : maps) {
        SCOPED_TRACE(path);
        const LevelFile file(path);
        EXPECT_EQ(file.format(), format_for_extension(path.extension().string()));
        std::string text;
        for (const std::string& row : rows_of(file.read(0).level.value().as<Level>().blocks))
            text += row + "\n";
        const bool is_infinite = path.stem() == "edge-infinite";
        EXPECT_EQ(text, expected.substr(is_infinite ? 3 * (expected.find('\n') + 1) : 0));
        if (is_infinite || path.stem() == "edge-flipped") {
            EXPECT_THAT(report(file), ElementsAre(HasSubstr(is_infinite ? "shifted" : "lost-flip (4, 3)")));
        } else {
            EXPECT_THAT(report(file), IsEmpty());
        }
    }
}

TEST(TiledReading, RecognisesAMapByItsContent) {
    const std::string prologue =
        "<?xml version=\"1.0\"?>\n<!-- a > b\n1: c -->\n<!DOCTYPE map SYSTEM \"map.dtd\">\n";
    EXPECT_EQ(LevelFile(prologue + tmx(whole_layer()), ".net").format(), find_format("tmx"));
    EXPECT_EQ(LevelFile(tmj(""), ".json").format(), find_format("tmj"));
    EXPECT_EQ(LevelFile("<mapping/>", ".tmx").format(), nullptr);
    EXPECT_TRUE(LevelFile(std::string(json_tileset), ".json").is_something_else());
    EXPECT_TRUE(LevelFile(R"({"type": "map", "layers": []})", ".json").is_something_else());
}

TEST(TiledReading, ReadsEveryEncodingInBothFormats) {
    const std::vector<std::pair<std::string, std::string>> encodings{
        {"", "BQAAAAAAAAAEAAAAAQAAAAEAAAABAAAA"},
        {"zlib", "eJxjZYAAFiBmRMIAAOgADQ=="},
        {"gzip", "H4sIAAAAAAACA2NlgAAWIGZEwgBLVmBwGAAAAA=="},
        {"zstd", "KLUv/SAYfQAAOAUABAAAAAECADujB4AF"}};
    for (const auto& [compression, data] : encodings) {
        EXPECT_THAT(rows(tmx(encoded(compression, data))), ElementsAre("S.T", "###"));
        EXPECT_THAT(rows(tmj(fmt::format("{}{}{}{}{}",
                                         R"({"type": "tilelayer", "encoding": "base64", "compression": ")",
                                         compression, R"(", "data": ")", data, "\"}"))),
                    ElementsAre("S.T", "###"));
    }
    EXPECT_THAT(rows(tmx(csv("5,0,<!-- 7, -->4,\r\n<![CDATA[1,2,3]]>"))), ElementsAre("S.T", "#^~"));
    EXPECT_THAT(
        rows(
            tmx(R"(<layer><data><tile gid="5"/><tile/><tile/><tile/><tile/><tile gid="4"/></data></layer>)")),
        ElementsAre("S..", "..T"));
}

TEST(TiledReading, DemandsExactlyTheRightData) {
    EXPECT_THAT(report(tmx(csv("5,0,4,1,1"))), ElementsAre("3:9 wrong-cell-count"));
    EXPECT_THAT(report(tmj(R"({"type": "tilelayer", "data": [5,0,4,1,1,1,1]})")),
                ElementsAre("3:31 wrong-cell-count"));
    EXPECT_THAT(report(tmx(encoded("zlib", "eJxjZYAAFiBmhGIAALQADA=="))),
                ElementsAre("3:8 wrong-cell-count"));
    // Thousands of zeros each, of which only one too many is unpacked.
    EXPECT_THAT(first_message(tmx(encoded("zlib", "eJztwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB"))),
                EndsWith("holds more."));
    EXPECT_THAT(first_message(tmx(
                    encoded("zstd", "KLUv/aBAQg8AVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgA="))),
                EndsWith("holds more."));
    EXPECT_THAT(first_message(tmx(encoded("", std::string(100'000, 'A') + "*"))), EndsWith("holds more."));
    for (const std::string& layer : {encoded("zlib", "eJxjZYAAFiBmRMIA"), encoded("zstd", "AAAA"),
                                     encoded("lzma", "AAAA"), encoded("", "AA*A")})
        EXPECT_THAT(report(tmx(layer)), ElementsAre("3:8 bad-data")) << layer;
    for (const char* number : {"x", "-1", "4294967296", ""})
        EXPECT_THAT(report(tmx(csv(fmt::format("5,{},4,1,1,1", number)))), ElementsAre("4:3 bad-data"))
            << number;
    EXPECT_THAT(report(tmj(R"({"type": "tilelayer", "data": [5,0.5]})")), ElementsAre("3:34 bad-data"));
}

TEST(TiledReading, RefusesAWrongMapAtItsPlace) {
    EXPECT_THAT(report(tmx("<layer></group>")), ElementsAre("3:10 syntax"));
    EXPECT_THAT(report(tmx("", R"(width="3" height="2" orientation="isometric")")),
                ElementsAre("1:27 not-orthogonal"));
    EXPECT_THAT(report(tmj("", R"("width": 3, "height": 2, "orientation": "hexagonal")")),
                ElementsAre("1:42 not-orthogonal"));
    EXPECT_THAT(report(tmx("", R"(width="3")")), ElementsAre("1:1 missing-key"));
    EXPECT_THAT(report(tmx("", R"(width="3" height="two")")), ElementsAre("1:16 bad-value"));
    EXPECT_THAT(report(tmx("", R"(width="129" height="2")")), ElementsAre("1:6 too-large"));
    EXPECT_THAT(report(tmj("", R"("width": 2000000000, "height": 2000000000)")),
                ElementsAre("1:11 too-large"));
    EXPECT_THAT(report(tmx(csv("0", R"(width="70000" height="70000")"))), ElementsAre("3:37 too-large"));
    EXPECT_THAT(report(tmx(objects(R"(<object type="cube" width="9e6" height="9e6"/>)"))),
                ElementsAre("4:1 too-large"));
    std::string groups;
    for (int depth = 0; depth < 100; ++depth) groups = fmt::format("<group>\n{}</group>", groups);
    EXPECT_THAT(report(tmx(groups)), ElementsAre("67:1 too-large"));
}

TEST(TiledReading, ReportsEachUnknownTileWithItsCell) {
    EXPECT_THAT(report(tmx(csv("5,6,4,\r\n1,7,\r\n 9"))),
                ElementsAre("4:3 unknown-tile (1, 0)", "5:3 unknown-tile (1, 1)", "6:2 unknown-tile (2, 1)"));
    EXPECT_THAT(first_message(tmx(csv("5,6,4,1,1,1"))), HasSubstr("Did you mean \"spike\"?"));
    EXPECT_THAT(first_message(tmx(csv("5,7,4,1,1,1"))),
                HasSubstr("Tile 6 of the tileset \"blocks\" has no type"));
    EXPECT_THAT(first_message(tmx(csv("5,9,4,1,1,1"))), HasSubstr("9 is out of range"));
    EXPECT_THAT(first_message(tmx(whole_layer(), R"(width="3" height="2")", "")), HasSubstr("No tileset"));
    EXPECT_THAT(report(tmx(encoded("", "BQAAAAkAAAAEAAAAAQAAAAEAAAABAAAA"))),
                ElementsAre("3:8 unknown-tile (1, 0)"));
    EXPECT_THAT(report(tmj(R"({"type": "tilelayer", "data": [5,0,4,1,2,1]})")),
                ElementsAre("3:40 unknown-tile (1, 1)"));
    EXPECT_THAT(report(tmx(objects(R"(<object type="door" x="20"/>)"))),
                ElementsAre("4:1 unknown-tile (2, 0)"));

    std::string numbers;
    for (int index = 0; index < 60; ++index) numbers += "9,";
    const Diagnostics many = LevelFile(tmx(csv(numbers), R"(width="30" height="2")"), "").read(0).diagnostics;
    ASSERT_EQ(many.size(), 50U);
    EXPECT_THAT(many.back().message, HasSubstr("10 more"));
}

TEST(TiledReading, PlacesTheGamesOwnErrors) {
    EXPECT_THAT(report(tmx(csv("5,5,4,\n1,1,1") + objects(R"(<object type="start" x="25" y="15"/>)"))),
                ElementsAre("4:3 second-start (1, 0)", "6:1 second-start (2, 1)"));
    EXPECT_THAT(report(tmj(R"({"type": "tilelayer", "data": [5,0,4,1,5,1]})")),
                ElementsAre("3:40 second-start (1, 1)"));
    EXPECT_THAT(report(tmx(csv("0,0,0,1,1,1"))), ElementsAre("1:1 no-start", "1:1 no-toilet"));

    const LevelFile file(tmx(whole_layer()), "");
    Diagnostic at_empty_cell{.cells = {{1, 0}}};
    file.read(0).place(at_empty_cell);
    EXPECT_EQ(fmt::format("{}:{}", at_empty_cell.line, at_empty_cell.column), "4:3");
}

TEST(TiledReading, WarnsOfEveryKindOfFlip) {
    const std::string map = tmx(csv("5,2147483648,268435460,\n1073741825,536870913,4026531841"));
    EXPECT_THAT(rows(map), ElementsAre("S.T", "###"));
    EXPECT_THAT(report(map), ElementsAre("4:14 lost-flip (2, 0)"));
    EXPECT_THAT(report(tmx(whole_layer() + objects(R"(<object gid="2147483650" x="10" y="10"/>)"))),
                ElementsAre("6:1 lost-flip (1, 0)"));
}

TEST(TiledReading, CropsAnInfiniteMapAndReportsTheShift) {
    const auto infinite = [](int x, int gid) {
        return tmj(fmt::format("{}{}{}{}\n0,4,{}{}",
                               R"({"type": "tilelayer", "chunks": []}, {"type": "tilelayer", "chunks": [)",
                               R"({"x": -2, "y": 4, "width": 2, "height": 2, "data": [0,5,0,1]}, {"x": )", x,
                               R"(, "y": 4, "width": 2, "height": 2, "data": [)", gid, ",0]}]}"),
                   R"("infinite": true, "width": 900, "height": 900)");
    };
    EXPECT_THAT(rows(infinite(0, 1)), ElementsAre("S.T", "##."));
    EXPECT_THAT(first_message(infinite(0, 1)), HasSubstr("shifted by (1, -4): Tiled's cell (-1, 4)"));
    EXPECT_THAT(report(infinite(0, 9)), ElementsAre("1:1 shifted", "4:5 unknown-tile (1, 1)"));
    EXPECT_THAT(report(infinite(1'000'000, 1)), ElementsAre("1:1 too-large"));
    EXPECT_THAT(report(tmx(csv(""), R"(infinite="1")")), ElementsAre("1:1 too-small"));
}

TEST(TiledReading, LooksForATilesetFromTheMapsFolder) {
    const TempFolder folder;
    const auto naming = [&](std::string_view source) {
        const std::string tileset = fmt::format("{}{}\"/>", R"(<tileset firstgid="11" source=")", source);
        return LevelFile(
            folder.put("maps/a.tmx", tmx(csv("15,0,14,11,11,11"), R"(width="3" height="2")", tileset)));
    };
    const auto message = [&](std::string_view source) {
        return naming(source).read(0).diagnostics.at(0).message;
    };
    folder.put("blocks.tsx", xml_tileset);
    folder.put("blocks.tsj", json_tileset);
    folder.put("maps/loop.tsx", R"(<tileset source="loop.tsx"/>)");
    folder.put("maps/broken.tsx", "<tileset>\n<tile id=\"x\"/></tileset>");
    EXPECT_THAT(report(naming("../blocks.tsx")), IsEmpty());
    EXPECT_THAT(report(naming("../blocks.tsj")), IsEmpty());
    for (const char* source : {"blocks.tsx", "..", ""})
        EXPECT_THAT(report(naming(source)), ElementsAre("2:1 missing-tileset")) << source;
    for (const char* source : {"a.tmx", "loop.tsx", "broken.tsx"})
        EXPECT_THAT(report(naming(source)), ElementsAre("2:1 bad-tileset")) << source;
    EXPECT_THAT(message("loop.tsx"), HasSubstr("refers to itself"));
    EXPECT_THAT(message("broken.tsx"), HasSubstr("line 2, column 7"));
}

TEST(TiledReading, GoesUpFromALinkedFolderAsTiledDoes) {
    const TempFolder folder;
    folder.put("far/maps/a.tmx", tmx(csv("1,0,0,0,0,0"), R"(width="3" height="2")",
                                     R"(<tileset firstgid="1" source="../a.tsx"/>)"));
    fs::create_directory_symlink("far/maps", folder / "maps");
    const auto first_block = [&](const char* path) {
        return LevelFile(folder / path).read(0).level.value().as<Level>().blocks[0];
    };
    folder.put("far/a.tsx", R"(<tileset><tile id="0" type="spike"/></tileset>)");
    EXPECT_EQ(first_block("maps/a.tmx"), Block::Spike);
    folder.put("a.tsx", R"(<tileset><tile id="0" type="cube"/></tileset>)");
    EXPECT_EQ(first_block("maps/a.tmx"), Block::Cube);
    EXPECT_EQ(first_block("far/maps/a.tmx"), Block::Spike);
}

TEST(TiledReading, TakesPropertiesFromLayersToo) {
    const auto red = [](int count) {
        return fmt::format("\n<properties><property name=\"red\" value=\"{}\"/></properties>", count);
    };
    const auto supply = [](std::string_view content) {
        return level_of(tmx(fmt::format("{}{}", whole_layer(), content))).as<Level>().supply;
    };
    const auto said = [](std::string_view content) {
        return report(tmx(fmt::format("{}{}", whole_layer(), content)));
    };
    const std::string group = fmt::format("<group>{}</group>", red(1));
    EXPECT_EQ(supply(group), (Counts{{1, 0, 0, 0}}));
    EXPECT_THAT(said(group + objects(red(1))), IsEmpty());
    EXPECT_THAT(said(group + objects(red(2))), ElementsAre("8:13 repeated-key"));
    EXPECT_EQ(supply(red(2) + group), (Counts{{2, 0, 0, 0}}));
    EXPECT_THAT(said(red(2) + group), ElementsAre("7:13 lost-property"));
    EXPECT_EQ(supply(fmt::format("{}{}</group>", R"(<group visible="0">)", red(1))), std::nullopt);
    EXPECT_THAT(said(objects(fmt::format("{}{}</object>", R"(<object type="start">)", red(1)))),
                ElementsAre("7:13 lost-property"));
    EXPECT_EQ(level_of(tmj(R"({"type": "group", "properties": [{"name": "title", "value": "A"}]})"))
                  .heading()
                  .title,
              "A");
}

TEST(TiledReading, ReadsTheJsonOfTiledBeforeVersion1Point2) {
    const auto old = [](std::string_view key) {
        return fmt::format(
            "{}{}{}\n\"{}{}",
            R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "properties": {"red": 2},)",
            R"("propertytypes": {"red": "int"}, "layers": [{"type": "tilelayer", "data": [1,0,0,2],)",
            R"("properties": {"blue": "1"}}], "tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "start"},)",
            key, R"(": {"type": "toilet"}}}]})");
    };
    EXPECT_THAT(rows(old("1")), ElementsAre("S.", ".T"));
    EXPECT_EQ(level_of(old("1")).as<Level>().supply, (Counts{{2, 0, 1, 0}}));
    EXPECT_THAT(report(old("x")), ElementsAre("2:6 bad-value"));
}

TEST(TiledReading, TakesTheHeadingAndSupplyFromProperties) {
    const auto with = [](std::string_view list) {
        return tmx(fmt::format("<properties>\n{}</properties>{}", list, whole_layer()));
    };
    const Level level =
        level_of(with("<property name=\"Title\">a\r\nb</property><property name=\"blue\" value=\"2\"/>"))
            .as<Level>();
    EXPECT_EQ(level.heading.title, "a\nb");
    EXPECT_EQ(level.supply, (Counts{{0, 0, 2, 0}}));
    EXPECT_THAT(report(with(R"(<property name="red" type="int" value="-1"/>)")),
                ElementsAre("4:1 bad-value"));
    EXPECT_THAT(report(with(R"(<property name="title" type="class"/>)")), ElementsAre("4:1 bad-value"));
    EXPECT_THAT(report(with(R"(<property name="gren" value="1"/>)")), ElementsAre("4:1 lost-property"));
}

}  // namespace
}  // namespace ludolog::magnets
