#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/formats/magnets/export.hpp"
#include "persistence/formats/magnets/readers.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

constexpr std::string_view xml_tileset =
    R"(<tileset firstgid="1" name="blocks" tilecount="8"><tile id="0" type="cube"/><tile id="1" type="spike"/>)"
    R"(<tile id="2" class="Cloud"/><tile id="3" type="toilet"/><tile id="4" type="start"/>)"
    R"(<tile id="5" type="spyke"/><tile id="7" type="empty"/></tileset>)";
constexpr std::string_view json_tileset =
    R"({"firstgid": 1, "tilecount": 5, "tiles": [{"id": 0, "type": "cube"}, {"id": 3, "class": "toilet"},)"
    R"({"id": 4, "type": "start"}]})";

/// A 3×2 map with 10 pixels a cell, whose `content` starts on line 3.
std::string tmx(std::string_view content, std::string_view attributes = R"(width="3" height="2")",
                std::string_view tileset = xml_tileset) {
    return fmt::format("<map {}{}\n{}\n{}</map>", attributes, R"( tilewidth="10" tileheight="10">)", tileset,
                       content);
}

/// The same in JSON.
std::string tmj(std::string_view layers, std::string_view members = R"("width": 3, "height": 2)") {
    return fmt::format("{}{}{}\n\"tilesets\": [{}], \"layers\": [\n{}{}", "{", members,
                       R"(, "tilewidth": 10, "tileheight": 10,)", json_tileset, layers, "]}");
}

/// Its numbers start on the next line.
std::string csv(std::string_view numbers, std::string_view attributes = "") {
    return fmt::format("<layer {}><data encoding=\"csv\">\n{}</data></layer>", attributes, numbers);
}

std::string encoded(std::string_view compression, std::string_view base64) {
    return fmt::format("{}{}\">\n {}\n</data></layer>", R"(<layer><data encoding="base64" compression=")",
                       compression, base64);
}

/// They start on the next line.
std::string objects(std::string_view content) {
    return fmt::format("<objectgroup>\n{}</objectgroup>", content);
}

std::string whole_layer() {
    return csv("5,0,4,\n1,1,1");
}

/// "line:column code cell" for all that reading and checking say.
std::vector<std::string> report(const LevelFile& file) {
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

std::vector<std::string> report(const std::string& text) {
    return report(LevelFile(text, ""));
}

std::string first_message(const std::string& text) {
    return LevelFile(text, "").read(0).diagnostics.at(0).message;
}

std::vector<std::string> rows(const std::string& text) {
    return rows_of(level_of(text).as<Level>().blocks);
}

std::string written(const Level& level, std::string_view format, Diagnostics& losses) {
    return *write_as(*find_format(format), {AnyLevel(*find_game("magnets"), level)}, losses);
}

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

TEST(TiledReading, LaterLayersCoverEarlierOnesAndHiddenOnesAreLeftOut) {
    const std::string map =
        tmx(whole_layer() + "<group>" + csv("0,0,0,2,8,0") + "</group>\n<group visible=\"0\">" +
            csv("9,9,9,9,9,9") + "</group>\n<imagelayer/>");
    EXPECT_THAT(rows(map), ElementsAre("S.T", "^.#"));
    EXPECT_THAT(report(map), ElementsAre("7:1 lost-layer", "9:1 lost-layer"));
}

TEST(TiledReading, AWhollyTransparentLayerIsHidden) {
    const auto under = [](std::string_view veil) {
        return rows(tmx(whole_layer() + csv("0,2,0,0,0,0", veil))).at(0);
    };
    EXPECT_EQ(under(R"(opacity="0")"), "S.T");
    EXPECT_EQ(under(R"(tintcolor="#00ffffff")"), "S.T");
    EXPECT_EQ(under(R"(opacity="0.2" tintcolor="#00ffff")"), "S^T");
}

TEST(TiledReading, OffsetsAddUpAndMoveTilesByWholeCells) {
    const auto moved = [](int pixels) {
        return tmx(fmt::format("<group offsetx=\"4\">\n{}</group>",
                               csv("5,4,0,1,1,0", fmt::format("offsetx=\"{}\"", pixels))));
    };
    EXPECT_THAT(rows(moved(6)), ElementsAre(".ST", ".##"));
    EXPECT_THAT(report(moved(6)), IsEmpty());
    EXPECT_THAT(report(moved(0)), ElementsAre("4:1 lost-offset"));
    EXPECT_THAT(report(moved(16)), ElementsAre("5:3 outside-map (3, 0)", "5:9 outside-map (3, 1)"));
}

TEST(TiledReading, ObjectsFallOnTheCellsWhereTiledShowsThem) {
    const auto with = [](std::string_view object) { return rows(tmx(objects(object))); };
    EXPECT_THAT(with(R"(<object gid="5" x="9.5" y="10.5" width="10" height="10"/>)"),
                ElementsAre(".S.", "..."));
    EXPECT_THAT(with(R"(<object gid="5" class="toilet" y="20"/>)"), ElementsAre("...", "T.."));
    EXPECT_THAT(with(R"(<object gid="2" x="10" y="10" rotation="90"/>)"), ElementsAre("...", ".^."));
    EXPECT_THAT(with(R"(<object type="cube" x="1" y="9" width="21" height="10"/>)"),
                ElementsAre("...", "##."));
    EXPECT_THAT(with(R"(<object type="cube" x="30" width="20" height="10" rotation="90"/>)"),
                ElementsAre("..#", "..#"));
    EXPECT_THAT(with(R"(<object type="start" width="30" height="20"/>)"), ElementsAre("...", ".S."));
    EXPECT_THAT(with(R"(<object type="cloud" x="29" y="1"><point/></object>)"), ElementsAre("..~", "..."));
    EXPECT_THAT(
        rows(tmx(objects(R"(<object gid="1" x="20" y="10"/>)"), R"(width="3" height="2")",
                 R"(<tileset firstgid="1" objectalignment="topright"><tile id="0" type="cube"/></tileset>)")),
        ElementsAre("...", ".#."));
    EXPECT_THAT(rows(tmj(R"({"type": "group", "offsetx": 10, "layers": [{"type": "objectgroup", "objects": [)"
                         R"({"gid": 5, "type": "", "y": 10}, {"class": "toilet", "x": 10.5, "y": 12}]}]})")),
                ElementsAre(".S.", "..T"));
}

/// A 4×3 map with a second tileset, whose cube is 11 and whose start is 12.
std::string with_tileset(std::string_view attributes, std::string_view parts, std::string_view content) {
    return tmx(content, R"(width="4" height="3")",
               fmt::format("{}{}{}>{}{}", xml_tileset, R"(<tileset firstgid="11" )", attributes, parts,
                           R"(<tile id="0" type="cube"/><tile id="1" type="start"/></tileset>)"));
}

constexpr std::string_view twice_as_large = R"(tilewidth="20" tileheight="20")";

TEST(TiledReading, ALargeTileReachesUpAndRightAndIsCutAtTheEdge) {
    const auto with = [](std::string_view numbers) { return with_tileset(twice_as_large, "", csv(numbers)); };
    EXPECT_THAT(rows(with("0,0,0,0, 0,0,0,0, 0,11,0,0")), ElementsAre("....", ".##.", ".##."));
    EXPECT_THAT(rows(with("0,0,0,0, 0,0,0,0, 0,12,0,0")), ElementsAre("....", "....", ".S.."));
    EXPECT_THAT(rows(with("0,0,0,0, 5,4,0,11, 0,0,0,0")), ElementsAre("...#", "ST.#", "...."));
    EXPECT_THAT(report(with("0,0,0,0, 5,4,0,11, 0,0,0,0")), ElementsAre("4:16 lost-overhang"));
}

TEST(TiledReading, ATilesetsOffsetMovesItsTiles) {
    const auto moved = [](int pixels) {
        return with_tileset("", fmt::format("{}{}\"/>", R"(<tileoffset x="0" y=")", pixels),
                            csv("0,0,0,0, 4,0,0,0, 0,11,12,0"));
    };
    EXPECT_THAT(rows(moved(-10)), ElementsAre("....", "T#S.", "...."));
    EXPECT_THAT(report(moved(-10)), IsEmpty());
    EXPECT_THAT(rows(moved(-5)), ElementsAre("....", "T...", ".#S."));
    EXPECT_THAT(report(moved(-12)), ElementsAre("3:1 lost-offset"));
    EXPECT_THAT(report(moved(10)), ElementsAre("4:21 outside-map (1, 3)", "4:24 outside-map (2, 3)"));
    EXPECT_THAT(report(with_tileset(R"(tilewidth="1" tileheight="1")", R"(<tileoffset x="1e7" y="-1e7"/>)",
                                    objects(R"(<object gid="12" width="1e7" height="1e7"/>)"))),
                ElementsAre(StartsWith("4:1 outside-map")));
}

// Tiled 1.9 brought these, so the rasterizer of 1.8 cannot check them.
TEST(TiledReading, TilesAreScaledAndCroppedAsTheirTilesetSays) {
    const std::string layer = csv("0,0,0,0, 0,0,0,0, 11,0,0,0");
    EXPECT_THAT(rows(with_tileset(fmt::format("{}{}", twice_as_large, R"( tilerendersize="grid")"),
                                  R"(<tileoffset x="20"/>)", layer)),
                ElementsAre("....", "....", ".#.."));
    EXPECT_THAT(rows(with_tileset(R"(fillmode="preserve-aspect-fit")", "",
                                  objects(R"(<object gid="11" y="20" width="40" height="20"/>)"))),
                ElementsAre(".##.", ".##.", "...."));
    const auto collection = [](std::string_view tile, std::string_view image) {
        return with_tileset(
            twice_as_large,
            fmt::format("{}{}><image {}/></tile>", R"(<tile id="2" type="spike" )", tile, image),
            csv("0,0,0,0, 0,0,0,0, 13,0,0,0"));
    };
    EXPECT_THAT(rows(collection(R"(width="20" height="10")", R"(width="90" height="90")")),
                ElementsAre("....", "....", "^^.."));
    EXPECT_THAT(first_message(collection("", "")), HasSubstr("its size is not stated"));
}

TEST(TiledReading, ObjectsAreDrawnFromTheTopDownUnlessTheirLayerSaysByIndex) {
    const auto with = [](std::string_view order) {
        return rows(tmx(fmt::format("<objectgroup {}{}", order,
                                    R"(><object gid="1" y="11"/><object gid="2" y="10"/></objectgroup>)")));
    };
    EXPECT_THAT(with(""), ElementsAre("#..", "..."));
    EXPECT_THAT(with(R"(draworder="index")"), ElementsAre("^..", "..."));
}

TEST(TiledReading, ARoundObjectLeavesItsCornersOut) {
    const auto with = [](std::string_view shape) {
        return rows(tmx(objects(fmt::format("{}{}/></object>",
                                            R"(<object type="cube" width="100" height="40"><)", shape)),
                        R"(width="10" height="4")"));
    };
    EXPECT_THAT(with("ellipse"), ElementsAre("..######..", "##########", "##########", "..######.."));
    EXPECT_THAT(with("capsule"), ElementsAre(".########.", "##########", "##########", ".########."));
}

TEST(TiledReading, SaysWhichObjectsItCannotUse) {
    const auto with = [](std::string_view object) { return report(tmx(whole_layer() + objects(object))); };
    EXPECT_THAT(with(R"(<object template="start.tx"/>)"), ElementsAre("6:1 template"));
    EXPECT_THAT(with(R"(<object type="cube"><polygon points="0,0 9,9 0,9"/></object>)"),
                ElementsAre("6:1 bad-object"));
    EXPECT_THAT(with(R"(<object type="cube" width="20" rotation="30"/>)"), ElementsAre("6:1 bad-object"));
    EXPECT_THAT(with(R"(<object type="cube" x="-1"/>)"), ElementsAre("6:1 outside-map (-1, 0)"));
    EXPECT_THAT(with(R"(<object name="a note"/>)"), ElementsAre("6:1 lost-object"));
    EXPECT_THAT(with(R"(<object type="start" x="10" visible="0"/>)"), ElementsAre("6:1 lost-object"));
    EXPECT_THAT(report(tmj(R"({"type": "objectgroup", "objects": [{"template": "a.tj"}]})")),
                ElementsAre("3:37 template"));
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

TEST(TiledWriting, KeepsAnyTextAndEveryKindOfSupply) {
    Level level = level_of(tmx(csv("5,0,4,1,2,3"))).as<Level>();
    for (const char* format : {"tmx", "tmj"}) {
        for (const char* text : {"", "007", "true", " ", "[]", " <a> &amp; \"é\"\t\\\r\n🧲 "}) {
            for (const auto& supply :
                 {std::optional<Counts>(), {Counts{}}, {Counts{{1, 0, max_supply, 4}}}}) {
                level.heading = {text, fmt::format("{}{}", text, text)};
                level.supply = supply;
                Diagnostics losses;
                const std::string map = written(level, format, losses);
                EXPECT_TRUE(level_of(map).as<Level>() == level) << map;
                EXPECT_THAT(losses, IsEmpty());
            }
        }
    }
}

TEST(TiledWriting, WarnsOfCharactersThatXmlForbids) {
    Level level = level_of(tmx(whole_layer())).as<Level>();
    level.heading.title = "a\x01";
    Diagnostics losses;
    EXPECT_EQ(level_of(written(level, "tmj", losses)).heading().title, "a\x01");
    EXPECT_EQ(level_of(written(level, "tmx", losses)).heading().title, "a\uFFFD");
    EXPECT_THAT(losses, ElementsAre(Field(&Diagnostic::code, "lost-title")));
}

TEST(TiledWriting, TheShippedTilesetIsTheOneThatIsExported) {
    const fs::path folder = source_folder() / "samples/magnets/tiled";
    const std::string shipped = read_file(folder / fmt::format("{}.tsx", tiled::tileset_name));
    Diagnostics losses;
    const std::string map = written(level_of(tmx(whole_layer())).as<Level>(), "tmx", losses);
    const auto types = tiled::read_xml_tileset(shipped).value().types;
    EXPECT_EQ(types, tiled::read_xml_map(map).tilesets.at(0).types);
    EXPECT_EQ(types.size(), block_names.size() - 1);
    EXPECT_THAT(shipped, HasSubstr(fmt::format("source=\"{}\"", tiled::image_name)));
    // A PNG's header, with its size. The pixels may differ between versions of Cairo.
    EXPECT_EQ(read_file(folder / tiled::image_name).substr(0, 24), tiled::tileset_image().substr(0, 24));
}

}  // namespace
}  // namespace ludolog::magnets
