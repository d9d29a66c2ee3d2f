#include "domain/languages/languages.hpp"

#include <regex>

#include "domain/games/registry.hpp"
#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class ChoosingALanguage : public CliTest {
protected:
    /// The code of the language in which a command reports a missing file.
    std::string spoken_by(const std::string& command, std::string_view file = "nothing.json") const {
        std::string said = shell("unset LANGUAGE LC_ALL LC_MESSAGES LANG\n" + command).err;
        for (const Language* language : all_languages()) {
            const InLanguage meanwhile(*language);
            if (said.find(tr("Cannot read {file}: {cause}.", file, tr("No such file or directory"))) !=
                std::string::npos)
                return std::string(language->code);
        }
        return said;
    }
};

TEST_F(ChoosingALanguage, TheSystemsGoesByGettextsRulesWithoutAnInstalledLocale) {
    for (const auto& [variables, code] : {std::pair{"", "en"},
                                          {"LANG=pl_PL.UTF-8", "pl"},
                                          {"LANG=pl_PL LC_MESSAGES=fr_CA", "fr"},
                                          {"LC_MESSAGES=fr_CA LC_ALL=de_CH", "de"},
                                          {"LANG=pl_PL LC_ALL= LANGUAGE=", "pl"},
                                          {"LANG=pl_PL LANGUAGE=es:fr:de", "fr"},
                                          {"LANG=pl_PL LANGUAGE=en_GB:de", "en"},
                                          {"LANG=pl_PL LANGUAGE=es", "en"},
                                          {"LANG=es_ES", "en"},
                                          {"LANGUAGE=de", "en"},
                                          {"LANGUAGE=de LANG=de_DE LC_ALL=C", "en"},
                                          {"LANGUAGE=de LC_ALL=C.UTF-8", "en"}})
        EXPECT_EQ(spoken_by(fmt::format("{} ludolog solve nothing.json", variables)), code) << variables;
}

TEST_F(ChoosingALanguage, TheOptionStandsAnywhereAndJsonOverrulesIt) {
    EXPECT_EQ(spoken_by("LANG=de_DE ludolog --lang fr solve nothing.json"), "fr");
    EXPECT_EQ(spoken_by("LANG=de_DE ludolog solve nothing.json --LANG=PL"), "pl");
    EXPECT_EQ(spoken_by("LANG=de_DE ludolog solve --lang en nothing.json"), "en");
    EXPECT_EQ(spoken_by("LANG=de_DE ludolog solve -- --lang=fr", "--lang=fr"), "de");
    EXPECT_EQ(spoken_by("LANG=de_DE ludolog replay --json --lang fr nothing.json"), "en");
}

TEST_F(ChoosingALanguage, AnUnknownOneIsWrongUsage) {
    const Finished unknown = ludolog("validate puzzle.json --lang es");
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr(R"(There is no language "es", only en, de, fr)"));
    const Finished missing = ludolog("validate puzzle.json --lang");
    EXPECT_EQ(missing.status, 2);
    EXPECT_THAT(missing.err, HasSubstr("--lang takes a language"));
}

TEST_F(ChoosingALanguage, TheParsersOwnWordsFollow) {
    const InLanguage meanwhile(*find_language("de"));
    EXPECT_THAT(ludolog("--lang de help solve").out,
                AllOf(HasSubstr("--lang"), HasSubstr(tr("Usage")), HasSubstr(tr("REQUIRED")),
                      HasSubstr(tr("Options") + ":\n  -h,--help")));
    EXPECT_THAT(ludolog("--lang de --help").out, HasSubstr(tr("Subcommands")));
    EXPECT_THAT(ludolog("--lang de solve").err, HasSubstr(tr("{argument} is required.", "FILE")));
    EXPECT_THAT(ludolog("--lang de solve a --seed").err, HasSubstr(tr("{option} needs a value.", "--seed")));
    EXPECT_THAT(ludolog("--lang de solve a --seed 1 --seed 2").err,
                HasSubstr(tr("{option} may be given only once.", "--seed")));
    EXPECT_THAT(ludolog("--lang de solve a b").err,
                HasSubstr(tr("The argument {argument} was not expected.", in_quotes("b"))));
}

TEST_F(ChoosingALanguage, OnlyTheOptionReachesAPageOrATask) {
    if (!path_exists(program("ludolog").parent_path() / "../share/ludolog/web/ludolog.js"))
        GTEST_SKIP() << "This needs the web player";
    const auto head_of = [&](const std::string& command) {
        const std::string page = shell("unset LANGUAGE LC_ALL; export LC_MESSAGES=de_DE\n" + command).out;
        return page.substr(0, page.find("<style>"));
    };
    EXPECT_THAT(head_of("ludolog export-web treasure -o -"),
                AllOf(HasSubstr("<html>"), HasSubstr("<title>Treasure Hunt<")));
    EXPECT_THAT(head_of("ludolog export-web onetouch --task t; cat t/index.html"),
                HasSubstr(R"(<html lang="en">)"));
    const InLanguage meanwhile(*find_language("pl"));
    EXPECT_THAT(head_of("ludolog export-web treasure --lang pl -o -"),
                AllOf(HasSubstr(R"(<html lang="pl">)"), HasSubstr("<title>" + tr("Treasure Hunt"))));
}

TEST_F(ChoosingALanguage, TheDuelsConsoleKnowsNone) {
    const auto said_with = [&](std::string_view locale) {
        const Finished run =
            shell(fmt::format("LANGUAGE= LC_ALL={} ludolog-duel nothing.json 2>&1 || true", locale));
        return run.out;
    };
    EXPECT_THAT(said_with("de_DE"), AllOf(Not(IsEmpty()), Eq(said_with("C"))));
}

/// Writes with the text for people, and then prints the files and all that is for programs. It needs $game.
constexpr std::string_view work_for_programs = R"(
mkdir $language && cd $language
export XDG_STATE_HOME=$PWD/.state
l() { ludolog --lang $language "$@" || echo "status $?"; }
quietly() { ludolog --lang $language "$@" >/dev/null 2>&1 || echo "status $?"; }
typed() { tail -c +2 "$source/tests/fuzz/corpus/commands/$game-$1"; echo help; echo nonsense; }
sample=$(find "$source/samples/$game" -maxdepth 1 -type f | sort | head -n 1)
quietly new $game --seed 1 -o new.json
quietly new $game --seed 1 --count 2 -o pack.jsonl
ludolog --lang $language convert "$sample" all.jsonl 2>/dev/null
head -n 1 all.jsonl > level.json
for side in ours theirs other; do cp level.json $side.json; done
echo 'set title Ours' | quietly edit ours.json
echo 'set author Them' | quietly edit theirs.json
echo 'set title Other' | quietly edit other.json
quietly merge level.json ours.json theirs.json -o merged.json
quietly merge level.json ours.json other.json -o conflict.json
l merge level.json ours.json other.json -o conflict-2.json --json
typed edit | quietly edit level.json --journal edit.ludolog
typed play | quietly play level.json --journal play.ludolog
typed play | l play level.json --json
quietly convert play.ludolog transcript.json --to transcript
quietly convert edit.ludolog edited.json
l solve level.json 2>/dev/null
l validate level.json edited.json nothing.json --jobs 2 --json
l diff level.json edited.json --json
l retest ours.json play.ludolog --json
l simulate level.json --games 4 --jobs 2 --json
for history in edit.ludolog play.ludolog ours.json; do l log $history --json; l replay $history --json; done
ls; cat *.json *.jsonl
)";

class ForPrograms : public CliTest, public WithParamInterface<std::string> {
protected:
    /// Without the times, which differ from run to run.
    std::string output_in(const Language& language) const {
        const Finished run = shell(fmt::format("exec 2>&1; language={} game={} source='{}'{}", language.code,
                                               GetParam(), source_folder().string(), work_for_programs));
        EXPECT_EQ(run.status, 0) << run.out;
        return std::regex_replace(run.out, std::regex(R"("time": \d+|"times": \[[^\]]*\])"), "");
    }
};

TEST_P(ForPrograms, FilesAndJsonAreTheSameInEveryLanguage) {
    const std::string expected = output_in(english());
    EXPECT_THAT(expected,
                AllOf(HasSubstr(R"("label": )"), HasSubstr("transcript.json\n"), HasSubstr("merged.json\n")));
    for (const Language& language : translated_languages())
        EXPECT_EQ(output_in(language), expected) << language.code;
}

INSTANTIATE_TEST_SUITE_P(EachGame, ForPrograms, ValuesIn(game_names()));

}  // namespace
}  // namespace ludolog::test
