#include <gmock/gmock.h>

#include "tests/cli/cli_test.hpp"
#include "tests/support/puzzlescript_games.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class SuggestCommand : public CliTest {
protected:
    SuggestCommand() { folder.put("game.txt", game); }

    const std::string game = SmallGame{.levels = "(ludolog fewest 3)\nP*.O\n\nP*#.O\n..#.."}.text();
};

TEST_F(SuggestCommand, ItChangesNoFileAndGivesWhatEditAccepts) {
    const Finished found =
        ludolog("suggest game.txt --level 1 --goal winnable --count 2 --json --time-limit 600");
    ASSERT_THAT(found.json_lines(), SizeIs(2));
    EXPECT_EQ(json_at(found.json_lines()[0], "commands"), R"(["put 2 0 ."])");
    EXPECT_EQ(json_at(found.json_lines()[0], "change"), R"x("Removed Wall at (2, 0)")x");
    EXPECT_EQ(contents("game.txt"), game);
    EXPECT_EQ(
        shell(
            "ludolog suggest game.txt --level 1 --goal Winnable --count 1 | ludolog edit game.txt --level 1")
            .status,
        0);
    EXPECT_EQ(answer("validate --json --level 1 game.txt", "facts"), json_at(found.json_lines()[0], "facts"));
}

TEST_F(SuggestCommand, WithNoneToGiveItExits1AndMisuseIs2) {
    const Finished none = ludolog("suggest game.txt --level 1 --goal winnable --json --lock 0,0,5,2");
    EXPECT_EQ(none.status, 1);
    EXPECT_EQ(none.out, "");
    EXPECT_THAT(none.err, HasSubstr("locked"));
    for (const char* words :
         {"", " --goal nicer", " --goal unique", " --goal harder --lock 1", " --goal harder --count 0"})
        EXPECT_EQ(ludolog(fmt::format("suggest game.txt --level 1{}", words)).status, 2) << words;
}

TEST_F(SuggestCommand, ValidatePlacesAShortcutAtItsIntentAndSaysHowFarALostLevelGets) {
    const auto line = std::ranges::count(game.substr(0, game.find("(ludolog")), '\n') + 1;
    const Finished text = ludolog("validate game.txt");
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.out, AllOf(StartsWith(fmt::format("game.txt:{}:10: error: ", line)),
                                HasSubstr("  Players get to 3 cells.")));
    EXPECT_EQ(answer("validate --json game.txt", "diagnostics/0/commands"),
              R"(["move right", "move right"])");
    EXPECT_EQ(answer("validate --json --level 1 game.txt", "remarks/0/code"), R"("reach")");
}

TEST_F(SuggestCommand, AnIntentThatIsNotProvedSaysSo) {
    for (const char* levels : {"P*.O (ludolog fewest 9)", "P*.O\n\n(ludolog fewest 9)",
                               "(ludolog endless)\n(ludolog fewest 9)\nP*.O"}) {
        folder.put("odd.txt", SmallGame{.levels = levels}.text());
        EXPECT_THAT(ludolog("validate odd.txt").out, HasSubstr("(0 errors, 1 warning)")) << levels;
    }
    folder.put("pipes.json", std::string(puzzle_json).insert(1, R"("intent": {"fewest": 9}, )"));
    EXPECT_THAT(ludolog("validate pipes.json").out, HasSubstr("This game proves no intent"));
}

TEST_F(SuggestCommand, OneOfSeveralCommentsOnALineIsEditedAlone) {
    folder.put("odd.txt", SmallGame{.levels = "(finale) (ludolog fewest 9) (ludolog title A)\nP*.O"}.text());
    EXPECT_EQ(ludolog("edit odd.txt", "set fewest 0\nset title B\nset message Hello\n").status, 0);
    EXPECT_THAT(contents("odd.txt"), HasSubstr("message Hello\n(finale)  (ludolog title B)\nP*.O"));
}

TEST_F(SuggestCommand, AnIntentIsWrittenAsOneCommentBeforeItsBoard) {
    EXPECT_EQ(ludolog("edit game.txt --level 0", "set fewest 2\n").status, 0);
    std::string expected = game;
    EXPECT_EQ(contents("game.txt"), expected.replace(game.find("fewest 3"), 8, "fewest 2"));
    EXPECT_EQ(ludolog("validate --strict game.txt --level 0").status, 0);
}

}  // namespace
}  // namespace ludolog::test
