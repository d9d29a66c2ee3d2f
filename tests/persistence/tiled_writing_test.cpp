#include "domain/games/registry.hpp"
#include "persistence/formats/magnets/export.hpp"
#include "persistence/formats/magnets/readers.hpp"
#include "tests/persistence/tiled_maps.hpp"
#include "tests/support/places.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

std::string written(const Level& level, std::string_view format, Diagnostics& losses) {
    return *write_as(*find_format(format), {AnyLevel(*find_game("magnets"), level)}, losses);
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
