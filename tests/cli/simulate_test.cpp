#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class Simulate : public CliTest {
protected:
    Simulate() {
        fs::copy(source_folder() / "samples/duel/1-stampede.json", folder / "a.json");
        fs::copy(source_folder() / "samples/duel/2-stonewall.json", folder / "b.json");
    }
};

TEST_F(Simulate, GivesTheSameReportOnAnyNumberOfThreads) {
    const std::string command = "simulate a.json --against b.json --games 777 --seed 4 --json --jobs ";
    const Finished alone = ludolog(command + "1");
    EXPECT_EQ(alone.out, ludolog(command + "3").out);
    const Value report = alone.json_lines().at(0);
    EXPECT_EQ(json_at(report, "sides/1/name"), "\"Stonewall\"");
    EXPECT_EQ(std::stoi(json_at(report, "sides/0/win_rate/wins")) +
                  std::stoi(json_at(report, "sides/1/win_rate/wins")),
              777);
    EXPECT_THAT(ludolog("simulate a.json --games 50 --bots strong,random").out,
                AllOf(HasSubstr("First player"), HasSubstr("95% intervals"), HasSubstr("Cheetah")));
}

TEST_F(Simulate, WarnsOfALopsidedDeckWhichValidateLetsPass) {
    fs::copy(source_folder() / "tests/fixtures/format-1/duel.json", folder / "lopsided.json");
    const Finished run = ludolog("simulate lopsided.json --games 300");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, ContainsRegex(R"(warning: The first player wins .*\[unbalanced\])"));
    EXPECT_EQ(answer("simulate lopsided.json --games 300 --json", "diagnostics/0/code"), "\"unbalanced\"");
    EXPECT_EQ(answer("simulate a.json --games 300 --json", "diagnostics"), "[]");
    EXPECT_EQ(answer("validate lopsided.json --json", "diagnostics"), "[]");
}

TEST_F(Simulate, CountsItsGamesOnATerminal) {
    const Process run = start("simulate a.json --games 1000000000 --jobs 1",
                              {.prepare = [] { ::setenv("TERM", "xterm", 1); }, .on_terminal = true});
    EXPECT_THAT(run.read_until("%)"), MatchesRegex(R"(Playing game [0-9]+ of 1000000000 \([0-9]+%\))"));
}

TEST_F(Simulate, AskingForWhatAGameDoesNotHaveIsWrongUsage) {
    for (const char* command : {"simulate puzzle.json", "simulate a.json --against puzzle.json",
                                "simulate a.json --bots weak", "simulate a.json --games 0", "solve a.json"})
        EXPECT_EQ(ludolog(command).status, 2) << command;
    EXPECT_EQ(answer("validate a.json --json", "solvable"), "null");
}

TEST_F(Simulate, ADeckIsEditedAndPlayedAgainstABotOnATerminal) {
    EXPECT_EQ(ludolog("edit a.json", "set 1.life_points 7\nadd traitor\n").status, 0);
    EXPECT_THAT(contents("a.json"), AllOf(HasSubstr(R"("life_points": 7)"), HasSubstr("Traitor")));
    const Finished run =
        start("play a.json --seed 1", {.on_terminal = true}).finish("opponent strong\nfinish\nquit\n");
    EXPECT_THAT(run.out, AllOf(HasSubstr("P2 ends the turn"), HasSubstr("Round 2 · Your turn")));
}

}  // namespace
}  // namespace ludolog::test
