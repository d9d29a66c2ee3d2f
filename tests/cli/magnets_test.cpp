#include <gmock/gmock.h>

#include "tests/cli/cli_test.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

class MagnetsCli : public CliTest {
protected:
    MagnetsCli() {
        folder.put("gap.json", R"({"ludolog": 1, "game": "magnets", "magnets": {"red": 1},
 "rows": ["..........", "..........", "..........", ".S......T.", "###...####", "...^^^...."]})");
    }
};

TEST_F(MagnetsCli, ValidatesSolvesAndPlaysTheManualsExample) {
    EXPECT_EQ(answer("validate --json gap.json", "facts/fewest_magnets"), "1");
    const std::string solution = ludolog("solve gap.json").out;
    EXPECT_THAT(solution, MatchesRegex("place [0-9] [0-9] red\nrun [0-9]+\n"));
    ASSERT_EQ(ludolog("play gap.json --journal won.ludolog", solution).status, 0);
    EXPECT_EQ(answer("replay won.ludolog --json", "status"), "\"won\"");
    EXPECT_EQ(answer("replay won.ludolog --json", "state/deaths"), "0");
}

TEST_F(MagnetsCli, PointsAtASecondStart) {
    folder.put("two.json", "{\"ludolog\": 1, \"game\": \"magnets\", \"rows\": [\n\"S.T\",\n\".S.\"]}");
    EXPECT_THAT(ludolog("validate two.json").out,
                StartsWith("two.json:3:3: error: There is another start at (1, 1)."));
}

TEST_F(MagnetsCli, TheProjectorsPictureIs48PixelsACell) {
    const std::string size("\0\0\x01\xE0\0\0\x01\x20", 8);
    const std::string level = ludolog("render gap.json --projector level --dark -o -").out;
    const std::string calibration = ludolog("render gap.json --projector calibration -o -").out;
    EXPECT_EQ(level.substr(16, 8), size);
    EXPECT_EQ(calibration.substr(16, 8), size);
    EXPECT_NE(level, calibration);
    EXPECT_EQ(level, ludolog("render gap.json --projector level -o -").out);
}

TEST_F(MagnetsCli, NewMakesALevelThatValidateFindsToNeedSoManyMagnets) {
    EXPECT_EQ(ludolog("new magnets --seed 1 --set fewest=2 --set width=18 -o new.json").status, 0);
    EXPECT_EQ(answer("validate new.json --json", "facts/fewest_magnets"), "2");
    EXPECT_EQ(answer("validate new.json --json", "diagnostics"), "[]");
    EXPECT_EQ(ludolog("new magnets --set fewest=5").status, 2);
}

TEST_F(MagnetsCli, AskingAGameForWhatItLacksIsWrongUsage) {
    EXPECT_EQ(ludolog("new duel").status, 2);
    EXPECT_EQ(ludolog("render puzzle.json --projector level -o x.png").status, 2);
    EXPECT_EQ(ludolog("convert gap.json gap.net").status, 1);
}

TEST_F(MagnetsCli, EditDoesNotRewriteATiledMap) {
    ASSERT_EQ(ludolog("convert gap.json gap.tmx").status, 0);
    EXPECT_THAT(ludolog("edit gap.tmx", "erase 0 4\n").err, HasSubstr("--journal"));
}

}  // namespace
}  // namespace ludolog
