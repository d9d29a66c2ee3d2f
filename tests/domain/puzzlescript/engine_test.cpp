#include <gmock/gmock.h>

#include "domain/games/puzzlescript/step_record.hpp"
#include "domain/player/undo.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::puzzlescript {
namespace {

using namespace testing;
using namespace test;

/// The board in the game's glyphs, with a slash between its rows.
std::string board_of(const Session& play) {
    std::string text;
    for (const std::vector<TextSpan>& row : play.position(play.head()).picture) {
        if (row.empty()) break;
        text += text.empty() ? "" : "/";
        for (const TextSpan& cell : row) text += cell.text.front();
    }
    return text;
}

/// Each letter of `moves` is one: u, d, l, r, x or t.
std::unique_ptr<Session> played(const SmallGame& game, std::string_view moves, Seed seed = 0) {
    const std::map<char, std::string> commands{{'u', "move up"},    {'d', "move down"}, {'l', "move left"},
                                               {'r', "move right"}, {'x', "action"},    {'t', "tick"}};
    const AnyLevel level = level_of(game.text());
    auto play = level.game().play(level, seed);
    if (!play) throw std::runtime_error(play.refusal().reason);
    for (const char move : moves) run_all(**play, {commands.at(move)});
    return std::move(*play);
}

std::string after(const std::string& rules, const std::string& board, std::string_view moves,
                  const std::string& prelude = "") {
    return board_of(*played({rules, board, "", prelude}, moves));
}

TEST(PuzzleScriptRules, ARuleHoldsInAllFourDirectionsUnlessItNamesSome) {
    const std::string board = "..*..\n.....\n.*P*.\n..*..\n.....";
    EXPECT_EQ(after(std::string(push_rule), board, "d"), "..*../...../.*.*./..P../..*..");
    EXPECT_EQ(after(std::string(push_rule), board, "ll"), "..*../...../*P.*./..*../.....");
    EXPECT_EQ(after(fmt::format("horizontal {}", push_rule), board, "d"), "..*../...../.*P*./..*../.....");
}

TEST(PuzzleScriptRules, AGroupRepeatsUntilItChangesNothing) {
    const std::string chain = "[ > Movable | Movable ] -> [ > Movable | > Movable ]";
    EXPECT_EQ(after(fmt::format("{}\n{}", push_rule, chain), "P*G*G.", "r"), ".P*G*G");
    EXPECT_EQ(after(fmt::format("{}\n{}", chain, push_rule), "P*G*G.", "r"), "P*G*G.");
    EXPECT_EQ(after(fmt::format("{}\n+ {}", chain, push_rule), "P*G*G.", "r"), ".P*G*G");
    EXPECT_EQ(after(fmt::format("startloop\n{}\n{}\nendloop", chain, push_rule), "P*G*G.", "r"), ".P*G*G");
}

TEST(PuzzleScriptRules, APropertyOrAMotionIsCarriedToWhereTheRuleNamesIt) {
    EXPECT_EQ(after("[ action Player | Movable | ] -> [ action Player | | Movable ]", ".GP*.", "x"), "G.P.*");
    EXPECT_EQ(after("[ moving Player ] [ Gem ] -> [ moving Player ] [ moving Gem ]", "P.\n..\nG.", "r"),
              ".P/../.G");
    EXPECT_EQ(after("[ perpendicular Player | Gem ] -> [ perpendicular Player | perpendicular Gem ]",
                    "PG\n..", "d"),
              "../PG");
}

TEST(PuzzleScriptRules, AnEllipsisSpansAnyDistanceAndTakesTheNearestFirst) {
    const std::string swap = "[ action Player | ... | Gem ] -> [ Gem | ... | Player ]";
    EXPECT_EQ(after(swap, "P..G.G", "x"), "G..P.G");
    EXPECT_EQ(after(swap, "G.G..P", "x"), "G.P..G");
    EXPECT_EQ(
        after("[ action Player | ... | Wall | ... | Gem ] -> [ Player | ... | Wall | ... | ]", "PG.#.G", "x"),
        "PG.#..");
}

TEST(PuzzleScriptRules, APatternDoesNotRunOverTheEdgeOfALargeBoard) {
    const std::string row(69, '.');
    const std::string rule = "[ Player | no Wall ] -> [ Player | Gem ]";
    EXPECT_EQ(after(rule, row + ".\n" + row + "P\n", "t"), row + "G/" + row.substr(1) + "GP");
    EXPECT_EQ(after(rule, "." + row + "\nP" + row, "t"), "G" + row + "/PG" + row.substr(1));
}

TEST(PuzzleScriptRules, ARigidBodyMovesWholeOrNotAtAll) {
    const std::string rules = fmt::format(
        "rigid {}\n+ rigid [ moving Crate | Crate ] -> [ moving Crate | moving Crate ]", push_rule);
    EXPECT_EQ(after(rules, "P*.\n.*.", "r"), ".P*/..*");
    EXPECT_EQ(after(rules, "P*.\n.*#", "r"), "P*./.*#");
}

TEST(PuzzleScriptRules, LateRulesSeeTheBoardAfterItHasMoved) {
    EXPECT_EQ(after("late [ Player | Gem ] -> [ Player | ]", "P.G", "r"), ".P.");
    EXPECT_EQ(after("[ Player | Gem ] -> [ Player | ]", "P.G", "r"), ".PG");
}

TEST(PuzzleScriptRules, AgainTurnsBelongToTheStepAndTheStartHasItsOwn) {
    const std::string fall = "down [ stationary Gem | no Wall ] -> [ down Gem | ] again";
    const auto play = played({fall, "GP\n..\n..\n#.", ""}, "t");
    EXPECT_EQ(board_of(*play), ".P/../G./#.");
    EXPECT_EQ(play->tree().steps(), 1U);
    EXPECT_EQ(StepRecord(std::any_cast<Situation>(play->state(1))).frames().size(), 1U);
    EXPECT_EQ(after(fall, "GP\n..\n..\n#.", "", "run_rules_on_level_start\n"), ".P/../G./#.");
}

TEST(PuzzleScriptRules, CancelRestartAndCheckpointsAreTheGamesOwn) {
    EXPECT_EQ(after("[ Gem ] -> [ ]\n[ > Player | Wall ] -> cancel", "GP#", "r"), "GP#");
    EXPECT_EQ(after("[ Gem ] -> [ ]", "GP#", "r", "require_player_movement\n"), "GP#");
    const std::string rules = "late [ Player Target ] -> checkpoint\nlate [ Player Mark ] -> restart";
    EXPECT_EQ(after(rules, "P.M", "rr"), "P.M");
    const auto play = played({rules, "PO.M", ""}, "rrr");
    EXPECT_EQ(board_of(*play), ".P.M");
    EXPECT_EQ(play->label(3), "Right, and start over");
    run_all(*play, {"restart"});
    EXPECT_EQ(board_of(*play), "PO.M");
}

TEST(PuzzleScriptRules, WinsComeFromAllConditionsTogetherOrFromARule) {
    EXPECT_TRUE(played({}, "r")->is_over());
    EXPECT_FALSE(played({.levels = "P*OG", .win = "all Target on Crate\nno Gem"}, "r")->is_over());
    EXPECT_TRUE(played({"[ action Player ] -> win", "P.", ""}, "x")->is_over());
    EXPECT_FALSE(played({.levels = "P.@"}, "")->is_over());
    EXPECT_EQ(refusal_of(*played({}, "r"), "move left"), "The level is won. Undo or restart to go on.");
}

TEST(PuzzleScriptChance, IsTheStreamOfRC4) {
    // The first bytes for the key "Key" are EB 9F 77 81 B7 34 CA.
    EXPECT_EQ(Chance("Key").below(1 << 24), 0xEB9F77);
}

TEST(PuzzleScriptChance, GoesByTheSeedAndUndoTakesItBack) {
    const SmallGame game{"random [ no Player no Gem ] -> [ Gem ]", "P" + std::string(40, '.'), ""};
    const auto play = played(game, "ttt", 7);
    const std::string first = board_of(*play);
    EXPECT_EQ(std::count(first.begin(), first.end(), 'G'), 3);
    run_all(*play, {"undo", "undo", "tick", "tick"});
    EXPECT_EQ(board_of(*play), first);
    EXPECT_NE(board_of(*played(game, "ttt", 8)), first);
}

TEST(PuzzleScriptChance, MayDrawAgainUntilItsRoundsAreUsedUp) {
    const std::string board =
        board_of(*played({"[ Movable ] -> [ random Movable ]", "P" + std::string(40, '*'), ""}, "t"));
    EXPECT_THAT(board, MatchesRegex("P[*G]*(\\*G|G\\*)[*G]*"));
}

TEST(PuzzleScriptRules, ThoseThatNeverRestAreRefusedByTheirLine) {
    const auto refusal = [](const std::string& rules, const std::string& board = "P*G") {
        return refusal_of(*played({rules, board, ""}, ""), "tick");
    };
    const std::string line = fmt::format("line {}, \"[", first_rule_line + 1);
    EXPECT_THAT(refusal("\n[ Crate | Gem ] -> [ Gem | Crate ]"),
                AllOf(HasSubstr(line), HasSubstr("200 rounds")));
    EXPECT_THAT(refusal("startloop\n[ Crate ] -> [ Wall ]\n[ Wall ] -> [ Crate ]\nendloop"),
                AllOf(HasSubstr(line), HasSubstr("The loop")));
    EXPECT_THAT(refusal("[ Crate ] -> [ Wall ]\n[ Gem ] -> [ Crate ] again\n[ Wall ] -> [ Gem ]"),
                AllOf(HasSubstr(line), HasSubstr("without end")));
    std::string field = "P" + std::string(199, '*');
    for (int row = 0; row < 100; ++row) field += "\n" + std::string(200, '*');
    EXPECT_THAT(
        refusal("\n[ Crate | ... | Crate | ... | Crate ] -> [ Crate | ... | Crate | ... | Crate ]", field),
        AllOf(HasSubstr(line), HasSubstr("more work")));
}

TEST(PuzzleScriptPlay, AMoveToNoEffectIsAStepThatAPersonsUndoPassesOver) {
    const auto play = played({.levels = "P.#O"}, "rrr");
    EXPECT_EQ(play->head(), 3U);
    EXPECT_EQ(play->label(3), "Right, to no effect");
    ASSERT_TRUE(execute_as_meant(*play, "undo", 0));
    EXPECT_EQ(play->head(), 0U);
}

TEST(PuzzleScriptPlay, TellsWhichRulesFiredAndWhere) {
    const auto play = played(
        {fmt::format("{}\n[ Mark ] -> [ ]\nlate [ Crate | Wall ] -> cancel", push_rule), "P*..#O"}, "rr");
    const auto rules_of = [&](StepId step) {
        return StepRecord(std::any_cast<Situation>(play->state(step))).rules();
    };
    EXPECT_THAT(rules_of(1),
                ElementsAre(FieldsAre(first_rule_line, push_rule, 1, false, ElementsAre(Cell{1, 0}))));
    EXPECT_THAT(rules_of(2),
                ElementsAre(FieldsAre(first_rule_line, _, 1, true, _),
                            FieldsAre(first_rule_line + 2, _, 1, true, ElementsAre(Cell{3, 0}, Cell{4, 0}))));
}

TEST(PuzzleScriptPlay, ShowsTheMessagesOfItsStartOfRulesAndOfTheEnd) {
    const auto play =
        played({fmt::format("{} message Heave (ho)!", push_rule), "message Hello\nP*.O\nmessage Bye"}, "rr");
    const auto messages = [&](StepId step) { return std::any_cast<Situation>(play->state(step)).messages; };
    EXPECT_THAT(messages(0), ElementsAre("Hello"));
    EXPECT_THAT(messages(1), ElementsAre("Heave (ho)!"));
    EXPECT_THAT(messages(2), ElementsAre("Heave (ho)!", "Bye"));
}

}  // namespace
}  // namespace ludolog::puzzlescript
