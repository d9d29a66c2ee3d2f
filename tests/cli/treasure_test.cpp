#include <csignal>

#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class TreasureOnATerminal : public CliTest {
protected:
    TreasureOnATerminal() {
        folder.put(
            "hunt.json",
            R"({"ludolog": 1, "game": "treasure", "width": 3, "height": 2, "digs": 3, "treasures": [[2, 1, 1]]})");
        ::setenv("NO_COLOR", "1", 1);
    }
};

TEST_F(TreasureOnATerminal, SingleKeysPlayIt) {
    Process game = start("play hunt.json --journal game.ludolog", {.on_terminal = true});
    game.read_until("quit");
    game.send("\nD");
    EXPECT_THAT(game.read_until("quit"), HasSubstr(" 0 @X .  ."));
    EXPECT_THAT(game.read_until("quit"), HasSubstr(" 0 X  @  ."));
    game.send("w");
    EXPECT_THAT(game.read_until("here."), HasSubstr("The field ends here."));
    game.send("\x1B[B\x1B[1;5Cu\x1B[C\r");
    EXPECT_THAT(game.read_until("with undo"), HasSubstr("Won. All found in 2 digs"));
    EXPECT_EQ(game.finish().status, 0);
    EXPECT_EQ(answer("replay game.ludolog --json", "state/rows"), R"(["X..", "..$"])");
}

TEST_F(TreasureOnATerminal, TheTerminalIsRestoredOnAnyExit) {
    // The shell outlives the program, and then says how the terminal is set.
    const std::string script = fmt::format(
        "trap : INT; stty -g; sh -c 'echo pid $$; exec \"$0\" play hunt.json' '{}'; stty -g; echo over",
        program("ludolog").string());
    for (const int signal : {0, SIGINT, SIGTERM, SIGHUP}) {
        Process shell({"sh", "-c", script}, {.folder = folder.path(), .on_terminal = true});
        const std::string before = shell.read_until("\n");
        const int id = std::stoi(shell.read_until("\n").substr(4));
        shell.read_until("quit");
        shell.send("d");
        shell.read_until("quit");
        signal == 0 ? shell.send("q") : static_cast<void>(::kill(id, signal));
        EXPECT_THAT(shell.read_until("over"), AllOf(HasSubstr("\x1B[?25h\x1B[?1049l"), HasSubstr(before)))
            << signal;
    }
}

TEST_F(TreasureOnATerminal, TheGameAsksForTheDifficulty) {
    Process game = start("play treasure --seed 5 --journal game.ludolog", {.on_terminal = true});
    EXPECT_THAT(game.read_until("[easy]: "), HasSubstr("Hard: 5 of size 2×2, 15 digs · the bot wins "));
    game.send("9\n3\n");
    EXPECT_THAT(game.read_until("quit"), AllOf(HasSubstr("must be easy, medium"), HasSubstr("15 digs left")));
    game.finish("q");
    EXPECT_EQ(ludolog("convert game.ludolog -").out,
              ludolog("new treasure --seed 5 --set difficulty=hard").out);
    EXPECT_EQ(ludolog("play treasure --set difficulty=medium --json", "dig\n").json_lines().size(), 1U);
    EXPECT_EQ(ludolog("play hunt.json --set difficulty=hard").status, 2);
}

}  // namespace
}  // namespace ludolog::test
