#include <gmock/gmock.h>

#include "tests/cli/cli_test.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

using Validate = CliTest;
using Convert = CliTest;
using New = CliTest;
using Usage = CliTest;

TEST_F(Validate, PrintsTheContractsKeysForEachLevel) {
    folder.put("bad.net", "3x2:1d4070\n2x2w:4100\nnonsense\n");
    const Finished run = ludolog("validate --json puzzle.json bad.net");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(
        run.out,
        StartsWith(R"({"file": "puzzle.json", "level": 0, "game": "floodpipe", "title": null, "ok": true, )"
                   R"("solvable": "yes", "diagnostics": [], "facts": {"solutions": 1, "difficulty": 1.2}})"));
    std::vector<std::string> rows;
    for (const Value& line : run.json_lines()) {
        rows.emplace_back();
        for (const char* key : {"level", "ok", "solvable", "facts/solutions", "diagnostics/0/severity",
                                "diagnostics/0/line", "diagnostics/0/cell"}) {
            rows.back() += json_at(line, key) + " ";
        }
    }
    EXPECT_THAT(rows,
                ElementsAre(_, R"(0 false "no" 0 "error" 1 [1, 1] )", R"(1 true "yes" 2 "warning" 2 absent )",
                            R"(2 false null absent "error" 3 absent )"));
}

TEST_F(Validate, PrintsFileLineColumnAndCodeForPeople) {
    const Finished run = ludolog("validate solved.json");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(
        run.out,
        MatchesRegex("solved.json:1:82: warning: .* \\[already-solved\\]\n1 level in 1 file: 1 ok.*"));
    EXPECT_EQ(ludolog("validate --strict solved.json").status, 1);
    EXPECT_EQ(answer("validate --strict --json solved.json", "ok"), "false");
    EXPECT_EQ(answer("validate --no-solve --json puzzle.json", "solvable"), "null");
}

TEST_F(Validate, SearchesFoldersAndSkipsOtherJsonOnlyThere) {
    folder.put("levels/deep/A.JSON", puzzle_json);
    folder.put("levels/b.net", "2x2:1c08");
    folder.put("levels/package.json", R"({"name": "x"})");
    folder.put("levels/notes.txt", "not a level");
    const Finished run = ludolog("validate levels");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out,
                AllOf(HasSubstr("2 levels in 2 files"), HasSubstr("2 files of another kind skipped")));
    EXPECT_EQ(ludolog("validate levels/package.json").status, 1);
}

TEST_F(Validate, GoesOnAfterAPathThatCannotBeRead) {
    const Finished run = ludolog("validate --json missing.json puzzle.json");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(json_at(run.json_lines().at(1), "ok"), "true");
}

TEST_F(Validate, KeepsInputOrderOnAnyNumberOfThreads) {
    ASSERT_EQ(ludolog("new floodpipe --seed 1 --count 300 -o pack.jsonl").status, 0);
    const std::string paths = " --json puzzle.json pack.jsonl solved.json pack.jsonl";
    const Finished alone = ludolog("validate --jobs 1" + paths);
    EXPECT_EQ(alone.json_lines().size(), 602U);
    EXPECT_EQ(ludolog("validate --jobs 7" + paths).out, alone.out);
}

TEST_F(Validate, ColoursOnlyATerminalAndHonoursNoColor) {
    const auto on_terminal = [this](const char* no_color) {
        const auto prepare = [=] {
            ::setenv("TERM", "xterm", 1);
            ::setenv("NO_COLOR", no_color, 1);
        };
        return start("validate solved.json", {.prepare = prepare, .on_terminal = true}).finish().out;
    };
    EXPECT_THAT(on_terminal(""), HasSubstr("\033["));
    EXPECT_THAT(on_terminal("1"), AllOf(HasSubstr("warning"), Not(HasSubstr("\033["))));
    EXPECT_THAT(ludolog("validate solved.json").out, Not(HasSubstr("\033[")));
}

TEST_F(Convert, PicksTheFormatByExtensionOrNameAndWarnsOfLosses) {
    const Finished run = ludolog("convert puzzle.json out.NET");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("[lost-source]"));
    EXPECT_EQ(contents("out.NET"), "3x2:8c0038\n");
    EXPECT_THAT(ludolog("convert - - --to floodpipe-json", "3x2:8c0038").out, HasSubstr("\"board\""));
    EXPECT_EQ(ludolog("convert puzzle.json out.doc").status, 2);
    EXPECT_THAT(ludolog("convert puzzle.json out.txt").err, HasSubstr("puzzlescript cannot hold"));
    EXPECT_EQ(ludolog("convert puzzle.json out.sav").status, 2);
    EXPECT_EQ(ludolog("convert puzzle.json no/such/folder.json").status, 2);
    EXPECT_EQ(ludolog("convert puzzle.json /dev/full --to level").status, 2);
}

TEST_F(Convert, NeedsLevelToTakeOneOfSeveral) {
    folder.put("two.net", "2x2:1c08\n2x2:5555\n");
    EXPECT_THAT(ludolog("convert two.net one.json").err, HasSubstr("--level"));
    EXPECT_EQ(ludolog("convert two.net one.json --level 2").status, 2);
    EXPECT_FALSE(path_exists(folder / "one.json"));
    EXPECT_EQ(ludolog("convert two.net one.json --level 1").status, 0);
    EXPECT_THAT(contents("one.json"), HasSubstr("──"));
    EXPECT_EQ(ludolog("convert two.net two.jsonl").status, 0);
    EXPECT_EQ(ludolog("convert two.jsonl - --to net").out, contents("two.net"));
}

TEST_F(Convert, WritesNothingIfAnyLevelIsMalformed) {
    folder.put("two.net", "2x2:1c08\n2x2:55\n");
    EXPECT_EQ(ludolog("convert two.net two.jsonl").status, 1);
    EXPECT_FALSE(path_exists(folder / "two.jsonl"));
}

TEST_F(New, GivesTheSameLevelsForTheSameSeed) {
    const std::string command =
        "new floodpipe --set width=4 --set height=3 --set unique=true --to net --seed ";
    EXPECT_EQ(ludolog(command + "7").out, "4x3:6ae8527cc483\n");
    EXPECT_THAT(ludolog(command + "7 --count 50").out, StartsWith("4x3:6ae8527cc483\n"));
    EXPECT_NE(ludolog(command + "8").out, "4x3:6ae8527cc483\n");
}

TEST_F(New, MakesLevelsThatItsOwnSolutionWins) {
    ASSERT_EQ(
        ludolog("new floodpipe --seed 3 --set width=20 --set overflow=true --set unique=true -o new.json")
            .status,
        0);
    EXPECT_EQ(ludolog("validate --strict new.json").status, 0);
    const Finished play = ludolog("play new.json --json", ludolog("solve new.json").out);
    EXPECT_EQ(play.status, 0);
    EXPECT_EQ(json_at(play.json_lines().back(), "status"), "\"won\"");
}

TEST_F(Usage, MistakesExitWith2AndSayWhat) {
    for (const auto& [arguments, said] : std::vector<std::pair<std::string, std::string>>{
             {"valdate x", "Did you mean \"validate\"?"},
             {"validate", "PATH"},
             {"new floodpipe --sed 7", "There is no option \"--sed\". Did you mean \"--seed\"?"},
             {"validate --jobs 0 x", "--jobs"},
             {"new chess", "no game"},
             {"new floodpipe --set widht=3", "Did you mean \"width\"?"},
             {"new floodpipe --set width=101", "2 to 100"},
             {"new floodpipe --seed -1", "--seed"},
             {"new floodpipe --count 2 -o x.json", "holds one level"},
             {"render puzzle.json -o x.gif", ".png"},
             {"replay puzzle.json --at 1", "no step 1"},
             {"solve missing.json", "missing.json"}}) {
        const Finished run = ludolog(arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_THAT(run.err, HasSubstr(said));
        EXPECT_EQ(run.out, "");
    }
}

TEST_F(Usage, HelpIsAlsoAWordAndNewListsOnlyGenerators) {
    EXPECT_EQ(ludolog("help").out, ludolog("--help").out);
    EXPECT_THAT(ludolog("help new").out, AllOf(HasSubstr("floodpipe, magnets"), Not(HasSubstr("duel"))));
}

TEST_F(Usage, GoingOnWithAWonGameSaysSo) {
    const std::string solution = ludolog("solve puzzle.json").out;
    ludolog("play puzzle.json --journal won.ludolog", solution);
    EXPECT_THAT(ludolog("play puzzle.json --journal won.ludolog", solution).err, HasSubstr("already won"));
}

TEST_F(Usage, EveryCommandsHelpHasExamples) {
    for (const std::string name :
         {"validate", "convert", "new", "solve", "play", "edit", "replay", "log", "recover", "render"}) {
        const Finished run = ludolog(name + " --help");
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out, ContainsRegex("Examples:\n.*ludolog " + name));
    }
}

TEST_F(Usage, AnUnwinnableLevelHasNoSolutionButStillPlaysAndConverts) {
    folder.put("stuck.net", "2x2:5555");
    EXPECT_EQ(ludolog("solve stuck.net").status, 1);
    EXPECT_EQ(ludolog("play stuck.net", "rotate 0 0 cw\n").status, 0);
    EXPECT_EQ(ludolog("convert stuck.net stuck.json").status, 0);
}

}  // namespace
}  // namespace ludolog
