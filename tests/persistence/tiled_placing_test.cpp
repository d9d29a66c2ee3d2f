// Which cells a map's layers and objects fall on.

#include "tests/persistence/tiled_maps.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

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

}  // namespace
}  // namespace ludolog::magnets
