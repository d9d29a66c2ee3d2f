#include <csignal>

#include <sys/resource.h>

#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class Faults : public CliTest {
protected:
    std::ptrdiff_t files() const {
        return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
    }
};

TEST_F(Faults, AFailedWriteExitsWith2AndLeavesTheOldFileWhole) {
    const auto limit_size = [] {
        const rlimit limit{40, 40};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    };
    for (const char* command : {"convert puzzle.json puzzle.json", "new floodpipe -o puzzle.json",
                                "render solved.json --to svg -o puzzle.json"}) {
        EXPECT_EQ(start(command, {.prepare = limit_size}).finish().status, 2) << command;
        EXPECT_EQ(contents("puzzle.json"), puzzle_json);
    }
    EXPECT_EQ(ludolog("convert puzzle.json /dev/full --to level").status, 2);
    EXPECT_EQ(ludolog("convert puzzle.json nowhere/a.json").status, 2);
    EXPECT_EQ(files(), 2);
}

TEST_F(Faults, CtrlCInTheMiddleOfAPackLeavesNoStrayFile) {
    Process run = start("convert - puzzle.json --to pack");
    // More than a pipe holds, so that it has begun to write by the time this returns.
    for (int level = 0; level < 5000; ++level) run.send(cat(solved_json, "\n"));
    run.signal(SIGINT);
    EXPECT_EQ(run.finish().status, -SIGINT);
    EXPECT_EQ(contents("puzzle.json"), puzzle_json);
    EXPECT_EQ(files(), 2);
}

TEST_F(Faults, ALongPackIsTheSameOnAnyNumberOfThreads) {
    ludolog("new floodpipe --seed 1 --count 1500 --jobs 1 -o one.jsonl");
    EXPECT_EQ(ludolog("new floodpipe --seed 1 --count 1500 --jobs 3").out, contents("one.jsonl"));
    const Finished one = ludolog("validate --json --jobs 1 one.jsonl");
    EXPECT_EQ(ludolog("validate --json --jobs 3 one.jsonl").out, one.out);
    EXPECT_EQ(answer("validate --json --level 1499 one.jsonl", "facts"),
              json_at(one.json_lines().at(1499), "facts"));
    ludolog("convert one.jsonl copy.jsonl");
    EXPECT_EQ(contents("copy.jsonl"), contents("one.jsonl"));
}

TEST_F(Faults, CommandsAndOptionsAreReadAsPeopleTypeThem) {
    EXPECT_THAT(
        ludolog("PLAY puzzle.json --Seed 2.0", "\xEF\xBB\xBFROTATE (0, +0) CCW\r\n\r\nrotate 2.0 1 cw").out,
        HasSubstr("Won."));
    std::string wide = "\xFF\xFE";
    for (const char c : std::string("rotate 0 0 ccw\r\nrotate 2 1 cw\r\n")) wide += cat(c, '\0');
    EXPECT_THAT(ludolog("play puzzle.json", wide).out, HasSubstr("Won."));
    EXPECT_THAT(ludolog("validate --strcit puzzle.json").err, HasSubstr("Did you mean \"--strict\"?"));
    EXPECT_EQ(ludolog("play puzzle.json", "rotate 0.5 0 cw").status, 1);
}

TEST_F(Faults, ControlCharactersInUsersTextNeverReachTheTerminal) {
    ludolog("edit puzzle.json --journal odd.ludolog", "set title a\x1B[2Jb\nname 1 \x1B]0;x\x07\n");
    for (const char* command :
         {"log odd.ludolog", "replay odd.ludolog", "diff odd.ludolog", "diff puzzle.json odd.ludolog",
          "convert odd.ludolog - --to net", "retest puzzle.json \x1B", "validate --json odd.ludolog"}) {
        const Finished run = ludolog(command);
        EXPECT_THAT(run.out + run.err, AllOf(Not(IsEmpty()), Not(HasSubstr("\x1B")))) << command;
    }
}

}  // namespace
}  // namespace ludolog::test
