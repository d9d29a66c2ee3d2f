#include <gmock/gmock.h>

#include "domain/games/puzzlescript/rules.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::puzzlescript {
namespace {

using namespace testing;
using namespace test;

/// "LINE:COLUMN CODE" for each error, and with a "?" for each warning.
std::vector<std::string> faults_of(const std::string& text) {
    std::vector<std::string> all;
    for (const Diagnostic& each : compile(text.substr(0, text.find("\nLEVELS\n"))).diagnostics)
        all.push_back(fmt::format("{}:{} {}{}", each.line, each.column, each.code,
                                  each.severity == Severity::Error ? "" : "?"));
    return all;
}

std::string with(std::string_view old, std::string_view fresh) {
    std::string text = SmallGame().text();
    return text.replace(text.find(old), old.size(), fresh);
}

TEST(PuzzleScriptLanguage, NamesEachFaultOfARuleAtItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[ > Player | Crat ] -> [ > Player | ]", "14 unknown-name"},
        {"[ >Player ] -> [ ]", "3 bad-rule"},
        {"[ Player ] [ Crate ]", "21 bad-rule"},
        {"[ Player | ] -> [ Player ]", "17 bad-rule"},
        {"[ Player ] [ Crate ] -> [ Player ]", "1 ignored?"},
        {"[ > ] -> [ ]", "3 bad-rule"},
        {"late [ > Player ] -> [ ]", "8 bad-rule"},
        {"[ ... | Player ] -> [ ... | ]", "3 bad-rule"},
        {"[ Player ] -> [ Movable ]", "17 ambiguous-rule"},
        {"[ Player ] -> [ moving Player ]", "17 ambiguous-rule"},
        {"[ Player Crate ] -> [ ]", "10 same-layer"},
        {"[ Player ] -> [ Player Gem ]", "24 same-layer"},
        {"[ Crate no Movable ] -> [ ]", "9 ignored?"},
        {"[ no @ ] -> [ ]", "3 bad-rule"},
        {"[ random Movable ] -> [ ]", "3 bad-rule"},
        {"+ [ Player ] -> [ ]", "1 bad-rule"},
        {"startloop", "1 bad-rule"},
        {"[ Player ] -> sfx1", "15 ignored?"},
        {"[ Player ] -> goto Two", "15 dialect"}};
    for (const auto& [rule, fault] : cases)
        EXPECT_THAT(faults_of(SmallGame{rule}.text()),
                    ElementsAre(fmt::format("{}:{}", first_rule_line, fault)))
            << rule;
}

TEST(PuzzleScriptLanguage, NamesEachFaultOfTheOtherSections) {
    EXPECT_THAT(faults_of(with("OBJECTS", "titel Mine\nOBJECTS")), ElementsAre("1:1 unknown-setting"));
    EXPECT_THAT(faults_of(with("OBJECTS", "sprite_size 8\nOBJECTS")), ElementsAre("1:1 dialect"));
    EXPECT_THAT(faults_of(with("orange", "orange #12")), ElementsAre("12:8 bad-colour"));
    EXPECT_THAT(faults_of(with("orange", "orange\n00100\n")),
                ElementsAre("11:1 sprite-size?", "13:3 bad-sprite"));
    EXPECT_THAT(faults_of(with("@ =", "p =")), ElementsAre("20:1 duplicate-name"));
    EXPECT_THAT(faults_of(with("Crate and Target", "Crate and Gem")), ElementsAre("20:1 same-layer"));
    EXPECT_THAT(faults_of(with("Crate or Gem", "Crate or Gem and Mark")), ElementsAre("21:24 mixed-legend"));
    EXPECT_THAT(faults_of(with("SOUNDS\n", "SOUNDS\nCrate slides 1")), ElementsAre("25:7 bad-sound"));
    EXPECT_THAT(faults_of(with("SOUNDS\n", "\n")), ElementsAre("26:1 section-order"));
    EXPECT_THAT(faults_of(with("Gem\nMark\n", "Gem\n\n")), ElementsAre("15:1 no-layer"));
    EXPECT_THAT(faults_of(with("all Target on", "all Target at")), ElementsAre("38:12 bad-win-condition"));
    EXPECT_THAT(faults_of(with("WINCONDITIONS", "(WINCONDITIONS")), ElementsAre("36:1 open-comment"));
}

TEST(PuzzleScriptLanguage, GivesSeveralFaultsAtOnceAndSaysWhatWasMeant) {
    const Diagnostics faults =
        compile(SmallGame{"[ Playr ] -> [ ]\n[ Gem ] -> [ Crate Gem ]"}.text()).diagnostics;
    ASSERT_THAT(faults, SizeIs(Ge(2U)));
    EXPECT_EQ(faults[0].message, R"("Playr" is not defined above. Did you mean "player"?)");
    EXPECT_THAT(faults[1].message, HasSubstr("Give one a layer of its own."));
}

TEST(PuzzleScriptLanguage, TakesNestedCommentsAnyLetterCaseAndAnyScript) {
    std::string text = with("Gem G\ngreen", "ЖЕМЧУГ Ä Gem (a (nested)\n comment)\nGREEN");
    text.replace(text.find("P*O"), 3, "pä*o (row)");
    EXPECT_THAT(faults_of(text), IsEmpty());
    EXPECT_THAT(state_text(*play_of(text)),
                HasSubstr(R"([["background", "player"], ["background", "жемчуг"],)"));
}

TEST(PuzzleScriptLanguage, RefusesARuleThatStandsForTooManyOthers) {
    std::string cells = "moving Anything";
    for (int cell = 0; cell < 30; ++cell) cells += " | moving Anything";
    EXPECT_THAT(faults_of(SmallGame{fmt::format("[ {0} ] -> [ {0} ]", cells)}.text()),
                ElementsAre(fmt::format("{}:1 too-large", first_rule_line)));
}

TEST(PuzzleScriptLanguage, HighlightsEachKindOfWord) {
    const std::string text = SmallGame{"late [ no Gem ] -> win (why)"}.text();
    std::map<std::string, Highlight::Kind> kinds;
    for (const auto [offset, length, kind] : Rules::source().highlight(text))
        kinds[text.substr(offset, length)] = kind;
    using enum Highlight::Kind;
    EXPECT_THAT(kinds, IsSupersetOf({Pair("RULES", Heading), Pair("late", Keyword), Pair("no", Direction),
                                     Pair("Gem", Name), Pair("->", Operator), Pair("win", Command),
                                     Pair("(why)", Comment)}));
}

TEST(PuzzleScriptLanguage, TheTemplateIsFlawlessWithOrWithoutItsSuggestedRule) {
    const AnyLevel level = level_of(SmallGame().text()).game().blank();
    EXPECT_THAT(level.judge({}).diagnostics, IsEmpty());
    std::string text = level.as<Level>().source->text;
    text.erase(text.find("([ <"), 1).erase(text.rfind(')'), 1);
    EXPECT_THAT(level.game().source()->with_text(level, text).judge({}).diagnostics, IsEmpty());
}

}  // namespace
}  // namespace ludolog::puzzlescript
