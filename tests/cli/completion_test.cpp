#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class Completion : public CliTest, public WithParamInterface<std::string> {
protected:
    /// A real shell on a terminal, with nothing loaded but our completion.
    std::vector<std::string> shell_command() const {
        const fs::path script = source_folder() / "cli/packaging" / ("completion." + GetParam());
        std::vector<std::string> words{
            "env",
            "-i",
            "TERM=xterm",
            "LANG=C.UTF-8",
            "HOME=" + state.path().string(),
            fmt::format("PATH={}:/usr/bin:/bin", fs::path(program("ludolog")).parent_path().string())};
        if (GetParam() == "bash") {
            state.put(".bashrc", fmt::format("source '{}'; PS1='ready> '", script.string()));
            words.emplace_back("bash");
        } else if (GetParam() == "zsh") {
            state.put("_ludolog", read_file(script));
            state.put(".zshrc",
                      "fpath=(~ $fpath); autoload compinit; compinit -u -D; bindkey -e; PS1='ready> '");
            words.insert(words.end(), {"zsh", "--no-globalrcs"});
        } else {
            words.insert(words.end(), {"fish", "--no-config", "--init-command",
                                       fmt::format("source '{}'; set fish_autosuggestion_enabled 0; "
                                                   "function fish_prompt; echo 'ready> '; end",
                                                   script.string())});
        }
        return words;
    }
};

TEST_P(Completion, TabFinishesCommandsOptionsValuesAndFiles) {
    folder.put("my level.json", "");
    folder.put("treasure map.json", "");
    Process shell(shell_command(), {.folder = folder.path(), .on_terminal = true});
    for (const auto& [typed, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"val\t", "validate"},
             {"validate --st\t", "validate,--strict"},
             {"--la\tp\tval\t", "--lang,pl,validate"},
             {"help mah\t", "help,mahjong"},
             {"new flo\t--to ne\t", "new,floodpipe,--to,net"},
             {"new tre\t--set diff\thardc\t", "new,treasure,--set,difficulty=hardcore"},
             {"suggest puz\t--goal ha\t", "suggest,puzzle.json,--goal,harder"},
             {"render my\t--projector c\t", "render,my level.json,--projector,calibration"},
             {"validate puzzle.json sol\t", "validate,puzzle.json,solved.json"},
             {"play one\t", "play,onetouch"},
             {"play treasure\\ \t", "play,treasure map.json"}}) {
        shell.read_until("ready> ");
        // Ctrl-A and Ctrl-E lead to the ends of the line, which then prints its own words.
        shell.send("ludolog " + typed + "\x01printf %s, \x05 EN''D\r");
        EXPECT_THAT(shell.read_until(",END,"), HasSubstr("ludolog," + wanted + ",END,"));
    }
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, Values("bash", "zsh", "fish"),
                         [](const TestParamInfo<std::string>& shell) { return shell.param; });

using CompletionList = CliTest;

TEST_F(CompletionList, OffersOnlyWhatCanStandThere) {
    EXPECT_EQ(ludolog("__complete -- render --to p").out, "words\npng\t\n");
    EXPECT_EQ(ludolog("__complete -- new --seed 1").out, "words\n");
    EXPECT_EQ(ludolog("__complete -- new -o floo").out, "files\n");
    EXPECT_EQ(ludolog("__complete -- nonsense val").out, "words\n");
    EXPECT_THAT(ludolog("__complete -- new --seed 1 floo").out, StartsWith("words\nfloodpipe\t"));
    EXPECT_EQ(ludolog("__complete -- new mahjong --to ne").out, "words\n");
    EXPECT_EQ(ludolog("__complete -- new floodpipe --set unique=t").out, "words\nunique=true\t\n");
    EXPECT_THAT(ludolog("--lang de __complete -- val").out,
                AllOf(StartsWith("words\nvalidate\t"), Ne(ludolog("__complete -- val").out)));
    EXPECT_EQ(ludolog("__complete --").status, 2);
}

}  // namespace
}  // namespace ludolog::test
