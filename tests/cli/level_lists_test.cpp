#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

/// Formats that keep several levels in one document.
class LevelLists : public CliTest, public WithParamInterface<const char*> {
protected:
    LevelLists() {
        folder.put("pack.jsonl", pack);
        EXPECT_EQ(ludolog("convert pack.jsonl " + list).status, 0);
    }

    const std::string pack =
        R"({"ludolog": 1, "game": "mahjong", "title": "A", "tiles": [[0, 0, 0], [2, 0, 0]]})"
        "\n"
        R"({"ludolog": 1, "game": "mahjong", "title": "B", "tiles": [[0, 0, 0], [5, 3, 0]]})"
        "\n";
    const std::string list = cat("list.", GetParam());
};

INSTANTIATE_TEST_SUITE_P(Mahjong, LevelLists, Values("map", "mah"));

TEST_P(LevelLists, ConvertToAndFromAPack) {
    EXPECT_EQ(ludolog(cat("convert ", list, " -")).out, pack);
    EXPECT_THAT(ludolog("validate " + list).out, HasSubstr("2 levels in 1 file: 2 ok"));
}

TEST_P(LevelLists, OneLevelIsPickedByItsIndex) {
    EXPECT_EQ(answer(cat("validate --json --level 1 ", list), "title"), "\"B\"");
    EXPECT_THAT(ludolog(cat("convert ", list, " one.lay")).err, HasSubstr("Pick one with --level"));
    EXPECT_EQ(ludolog(cat("convert ", list, " one.lay --level 1")).status, 0);
    EXPECT_THAT(contents("one.lay"), StartsWith("Kyodai 6.0\nB\n"));
}

TEST_P(LevelLists, TakeSeveralNewLevels) {
    EXPECT_EQ(ludolog("new mahjong --seed 1 --count 3 -o " + list).status, 0);
    EXPECT_THAT(ludolog("validate " + list).out, HasSubstr("3 levels in 1 file: 3 ok"));
}

TEST_P(LevelLists, AreNeverRewrittenWithLevelsLost) {
    const std::string before = contents(list);
    EXPECT_THAT(ludolog(cat("edit ", list, " --level 0"), "set title C\n").err, HasSubstr("Give --journal"));
    EXPECT_THAT(ludolog(cat("convert ", list, " ./", list, " --level 0")).err,
                HasSubstr("would lose the others"));
    folder.put("mixed.jsonl", cat(pack, puzzle_json, "\n"));
    EXPECT_THAT(ludolog("convert mixed.jsonl " + list).err, HasSubstr("Level 2: "));
    EXPECT_EQ(contents(list), before);
}

}  // namespace
}  // namespace ludolog::test
