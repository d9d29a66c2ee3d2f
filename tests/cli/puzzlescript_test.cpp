#include <gmock/gmock.h>

#include "tests/cli/cli_test.hpp"
#include "tests/support/puzzlescript_games.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class OwnGame : public CliTest {
protected:
    OwnGame() { put_game("game.txt", std::string(push_rule)); }

    void put_game(const std::string& name, const std::string& rules,
                  const std::string& second = "P*.O\n....") const {
        folder.put(name, SmallGame{rules, "P*O\n\n" + second}.text());
    }
};

TEST_F(OwnGame, ValidateGivesEachBoardOrOnceTheFaultsOfTheRules) {
    EXPECT_EQ(ludolog("validate --json game.txt").json_lines().size(), 2U);
    EXPECT_EQ(answer("validate --json --level 1 game.txt", "facts/moves"), "2");
    EXPECT_EQ(answer("validate --json --time-limit 0.5 game.txt", "facts/shortest"), "true");
    EXPECT_EQ(ludolog("validate --time-limit soon game.txt").status, 2);
    put_game("bad.txt", "[ Crat ] -> [ Gen ]");
    const Finished bad = ludolog("validate bad.txt");
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.out, AllOf(StartsWith(fmt::format("bad.txt:{}:3: error: ", first_rule_line)),
                               HasSubstr("1 failed (2 errors")));
    put_game("noisy.txt", fmt::format("{} sfx3", push_rule));
    EXPECT_THAT(ludolog("validate noisy.txt").out, HasSubstr("2 ok, 0 failed (0 errors, 1 warning)"));
}

TEST_F(OwnGame, InAFolderOtherTextsAreSkipped) {
    folder.put("all/game.pzs", contents("game.txt"));
    folder.put("all/boxes.txt", "#####\n#@$.#\n#####\n");
    folder.put("all/README.txt", "Objects\n\nThese are my games.\n");
    EXPECT_THAT(
        ludolog("validate all").out,
        HasSubstr(
            "3 levels in 2 files: 3 ok, 0 failed (0 errors, 0 warnings). 1 file of another kind skipped."));
    EXPECT_EQ(ludolog("validate all/README.txt").status, 1);
}

TEST_F(OwnGame, ALevelThatIsNotMeantToBeWonSaysSo) {
    put_game("game.txt", std::string(push_rule), "P.O");
    EXPECT_EQ(answer("validate --json --level 1 game.txt", "diagnostics/0/code"), R"("unsolvable")");
    put_game("game.txt", std::string(push_rule), "(ludolog endless)\nP.O");
    EXPECT_EQ(ludolog("validate --strict game.txt").status, 0);
}

TEST_F(OwnGame, APlayHoldsItsRulesAndARetestRunsItUnderTheNewOnes) {
    fs::create_directory(folder / "game.plays");
    for (const int level : {0, 1}) {
        const std::string solution = ludolog(fmt::format("solve game.txt --level {}", level)).out;
        ASSERT_EQ(ludolog(fmt::format("play game.txt --level {0} --journal game.plays/{0}.ludolog", level),
                          solution)
                      .status,
                  0);
    }
    fs::copy(folder / "game.txt", folder / "old.txt");
    put_game("game.txt", "[ > Player | Crate | Target ] -> [ > Player | > Crate | Target ]");
    const Finished retest = ludolog("retest game.txt --json");
    EXPECT_EQ(retest.status, 1);
    EXPECT_EQ(json_at(retest.json_lines().at(0), "ok"), "true");
    EXPECT_EQ(json_at(retest.json_lines().at(1), "level"), "1");
    EXPECT_EQ(json_at(retest.json_lines().at(1), "wrong_step"), "2");
    ASSERT_EQ(ludolog("convert game.plays/1.ludolog won.json --to transcript").status, 0);
    EXPECT_EQ(answer("replay won.json --json", "status"), R"("won")");
    EXPECT_EQ(answer("replay won.json --json", "state/cells/0/3"), R"(["background", "crate", "target"])");
    EXPECT_THAT(ludolog("diff old.txt game.txt").out, MatchesRegex("Rules, line 34: [^\n]*\n"));
}

TEST_F(OwnGame, GitIsToldOfItAndOfNoOtherText) {
    const Finished run = shell("export HOME=$PWD; git init -q; ludolog git-setup");
    EXPECT_THAT(run.out, AllOf(HasSubstr(" /game.txt diff=ludolog"), Not(HasSubstr("*.txt"))));
}

TEST_F(OwnGame, AMergeNeverGivesTheirGlyphOurMeaning) {
    for (const std::string side : {"ours", "theirs"}) fs::copy(folder / "game.txt", folder / (side + ".txt"));
    ASSERT_EQ(ludolog("edit ours.txt --level 0", "rules 20 0 q = Wall\n").status, 0);
    ASSERT_EQ(ludolog("edit theirs.txt --level 1", "rules 20 0 q = Mark\nput 0 1 q\n").status, 0);
    const Finished run = ludolog("merge game.txt ours.txt theirs.txt -o out.txt --json");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(json_at(run.json_lines().back(), "level"), "1");
    EXPECT_THAT(run.out, HasSubstr("stands for something else"));
    EXPECT_EQ(contents("out.txt"), contents("ours.txt"));
}

TEST_F(OwnGame, AMergeNoticesALevelThatOnlyTheOtherSidesRulesCouldWin) {
    folder.put("theirs.txt", SmallGame{.levels = "P*O\n\n....\nP*..\n...O"}.text());
    folder.put("ours.txt",
               SmallGame{fmt::format("horizontal {}", push_rule), "P*O\n\n....\nP*.O\n...."}.text());
    folder.put("base.txt", SmallGame{.levels = "P*O\n\n....\nP*.O\n...."}.text());
    const Finished merge = ludolog("merge base.txt ours.txt theirs.txt -o out.txt --json");
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(merge.out, HasSubstr(R"({"level": 1, "code": "unsolvable")"));
    EXPECT_THAT(contents("out.txt"), AllOf(HasSubstr("horizontal [ >"), HasSubstr("P*..\n...O")));
}

TEST_F(OwnGame, GoesThroughAPackAndBackAndACopyKeepsEveryByte) {
    ASSERT_EQ(ludolog("convert game.txt pack.jsonl").status, 0);
    ASSERT_EQ(ludolog("convert pack.jsonl back.pzs").status, 0);
    EXPECT_EQ(ludolog("diff --exit-code game.txt back.pzs").status, 0);
    ASSERT_EQ(ludolog("convert game.txt copy.pzs").status, 0);
    EXPECT_EQ(contents("copy.pzs"), contents("game.txt"));
    EXPECT_EQ(ludolog("convert game.txt boxes.xsb").status, 1);
}

TEST_F(OwnGame, NewWritesATemplateButNeverOverAGame) {
    EXPECT_EQ(ludolog("new puzzlescript -o mine.txt").status, 0);
    EXPECT_EQ(ludolog("validate --strict mine.txt").status, 0);
    EXPECT_EQ(ludolog("new puzzlescript").out, contents("mine.txt"));
    EXPECT_EQ(ludolog("new puzzlescript -o mine.txt").status, 1);
}

TEST_F(OwnGame, ATerminalPlaysItBySingleKeysAndInRealTime) {
    ::setenv("NO_COLOR", "1", 1);
    Process game = start("play game.txt --level 1", {.on_terminal = true});
    game.read_until("quit");
    game.send("\x1B[C");
    EXPECT_THAT(game.read_until("quit"), HasSubstr(". P * O"));
    game.send("szd");
    game.read_until("Solved in 2 moves");
    EXPECT_EQ(game.finish().status, 0);

    folder.put("rolling.txt", SmallGame{"[ Crate ] -> [ right Crate ]", "P*...O", "all Target on Crate",
                                        "realtime_interval 0.02\n"}
                                  .text());
    Process rolling = start("play rolling.txt", {.on_terminal = true});
    rolling.read_until("quit");
    rolling.send("a");
    rolling.read_until("Solved in 1 move");
    EXPECT_EQ(rolling.finish().status, 0);
}

}  // namespace
}  // namespace ludolog::test
