#include <gmock/gmock.h>

#include "domain/design/dead_ends.hpp"
#include "domain/player/find_hint.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "persistence/text/transcript_json.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::puzzlescript {
namespace {

using namespace testing;
using namespace test;

std::string push_and_pull(const std::string& board) {
    return SmallGame{fmt::format("{} (ludolog rule push)\n[ action Player | Crate ] -> [ < Player | < Crate "
                                 "] (Ludolog  RULE Pull)",
                                 push_rule),
                     board}
        .text();
}

Verdict explained(const std::string& text) {
    const AnyLevel level = level_of(text);
    Verdict verdict = level.judge({});
    level.explain({}, verdict);
    return verdict;
}

auto has_code(const std::string& code) {
    return Field(&Diagnostic::code, code);
}

auto says(const std::string& text) {
    return Field(&Remark::text, HasSubstr(text));
}

bool is_won_by(const std::string& text, const Commands& commands) {
    const std::unique_ptr<Session> play = play_of(text, commands);
    return play->status(play->head()) == Status::Won;
}

TEST(PuzzleScriptIntent, AWinInFewerMovesIsAShortcutThatCanBePlayed) {
    EXPECT_THAT(explained(push_and_pull("(ludolog fewest 2)\nP*.O")).proof,
                EndsWith("Every win keeps the intent."));
    const std::string text = push_and_pull("(ludolog fewest 3)\nP*.O");
    const Verdict verdict = explained(text);
    ASSERT_THAT(verdict.diagnostics, ElementsAre(has_code("shortcut")));
    EXPECT_EQ(verdict.solvable, Solvable::Yes);
    EXPECT_EQ(verdict.winnability(), Winnability::Shortcut);
    EXPECT_THAT(verdict.diagnostics[0].commands, Optional(SizeIs(2)));
    EXPECT_TRUE(is_won_by(text, verdict.diagnostics[0].commands.value()));
}

TEST(PuzzleScriptIntent, AWinWithoutANeededRuleIsFoundAlsoIfItIsTheLonger) {
    EXPECT_THAT(explained(push_and_pull("(ludolog needs pull)\n.OP*")).diagnostics, IsEmpty());
    const std::string text = push_and_pull("(ludolog needs PULL)\n.OP*.\n.....");
    const Verdict verdict = explained(text);
    EXPECT_THAT(verdict.win, ElementsAre("action", "action"));
    ASSERT_THAT(verdict.diagnostics, ElementsAre(has_code("shortcut")));
    EXPECT_THAT(verdict.diagnostics[0].commands, Optional(Not(Contains("action"))));
    EXPECT_TRUE(is_won_by(text, verdict.diagnostics[0].commands.value()));
}

TEST(PuzzleScriptIntent, ARuleThatOnlyChangesTheSceneryCanBeNeededToo) {
    const auto with_board = [](const std::string& board) {
        return SmallGame{"late [ Player Mark ] -> [ Player ] (ludolog rule wipe)",
                         "(ludolog needs wipe)\n" + board, "some Player on Target"}
            .text();
    };
    EXPECT_THAT(explained(with_board("PMO")).diagnostics, IsEmpty());
    EXPECT_THAT(explained(with_board("PMO\n...")).diagnostics, ElementsAre(has_code("shortcut")));
}

TEST(PuzzleScriptIntent, AnInputThatProofsLeaveOutWinsNothing) {
    struct Case {
        std::string command;
        std::string motion;
        std::string without;
        std::string with;
    };
    for (const auto& [command, motion, without, with] :
         {Case{"tick", "stationary", "noaction\n", "realtime_interval 1\n"},
          Case{"action", "action", "noaction\n", ""}}) {
        const std::string rules = fmt::format("[ {} Player | Wall ] -> [ Player | ]", motion);
        const auto game = [&](const std::string& board, const std::string& prelude) {
            return SmallGame{rules, board, "some Player on Target", prelude}.text();
        };
        const Commands script{command, "move right", "move right"};
        EXPECT_TRUE(is_won_by(game("P#O", with), script));
        EXPECT_EQ(explained(game("P#O", with)).solvable, Solvable::Yes);
        EXPECT_FALSE(is_won_by(game("P#O", without), script));
        EXPECT_EQ(explained(game("P#O", without)).solvable, Solvable::No);

        const std::string detour = game("(ludolog fewest 4)\nP#O\n...", without);
        EXPECT_THAT(explained(detour).proof, EndsWith("Every win keeps the intent."));
        const std::unique_ptr<Session> play = play_of(detour, {command});
        EXPECT_THAT(play->position(1).summary, HasSubstr("No win counts after \"" + command));
        EXPECT_EQ(find_hint(*play, {})->command, "goto 0");
        run_all(*play, {"move right", "move right"});
        EXPECT_EQ(play->status(3), Status::Lost);
        EXPECT_FALSE(play->position(3).is_solved);
        // Its transcript still opens, and a restart or an input without effect spoils nothing.
        const Entry entry = LevelFile(to_json_file(*transcript_to_json(*play)), ".json").read(0);
        ASSERT_NE(entry.session, nullptr);
        EXPECT_EQ(state_text(*entry.session), state_text(*play));
        run_all(*play, {"restart", "move down", command, "move right"});
        EXPECT_EQ(play->position(play->head()).summary, command == "tick" ? "2 moves" : "3 moves");
        run_all(*play, {"move right", "move up"});
        EXPECT_EQ(play->status(play->head()), Status::Won);
    }
}

TEST(PuzzleScriptIntent, GoingBackToACheckpointIsAMoveWhereTheRulesThenRun) {
    const auto game = [](const std::string& board, const std::string& prelude) {
        return SmallGame{
            "[ stationary Player | Wall ] -> [ Player | ]\nlate [ Player Mark ] -> [ Player ] checkpoint",
            board, "some Player on Target", "noaction\n" + prelude}
            .text();
    };
    EXPECT_EQ(explained(game("PM#O", "")).solvable, Solvable::No);
    const std::string text = game("PM#O", "run_rules_on_level_start\n");
    EXPECT_THAT(explained(text).win, ElementsAre("move right", "checkpoint", "move right", "move right"));
    EXPECT_TRUE(is_won_by(text, explained(text).win));
    EXPECT_EQ(find_hint(*play_of(text, {"move right"}), {})->command, "checkpoint");
    EXPECT_THAT(explained(game("(ludolog fewest 5)\nPM#O\n....", "run_rules_on_level_start\n")).diagnostics,
                ElementsAre(has_code("shortcut")));
}

TEST(PuzzleScriptIntent, WhatTheSearchLeavesOpenIsUndecided) {
    const AnyLevel level = level_of(push_and_pull(
        "(ludolog fewest 20)\nP.......\n.*.*.*..\n..*.*...\n........\n........\n........\nOO..O.OO"));
    const Verdict verdict = level.judge({.percent = 1});
    EXPECT_EQ(verdict.solvable, Solvable::Yes);
    EXPECT_THAT(verdict.diagnostics,
                ElementsAre(AllOf(has_code("undecided"), Field(&Diagnostic::severity, Severity::Warning))));
    EXPECT_TRUE(verdict.is_open);
    EXPECT_THAT(verdict.proof, Not(HasSubstr("intent")));
}

TEST(PuzzleScriptIntent, AMistypedIntentIsNeverTakenForProved) {
    for (const char* directive : {"fewest many", "fewest -1", "fewest 2 3", "needs", "needs pul"}) {
        const Verdict verdict = explained(push_and_pull(fmt::format("(ludolog {})\nP*.O", directive)));
        EXPECT_THAT(verdict.diagnostics, ElementsAre(has_code("bad-intent"))) << directive;
        EXPECT_THAT(verdict.proof, Not(HasSubstr("intent"))) << directive;
    }
    EXPECT_THAT(explained(push_and_pull("(ludolog fewset 9)\nP*.O")).diagnostics,
                ElementsAre(Field(&Diagnostic::message, HasSubstr(R"(Did you mean "fewest")"))));
}

TEST(PuzzleScriptIntent, ItIsHeededHoweverItsCommentIsTyped) {
    for (const char* lines : {"(ludolog title A) (ludolog fewest 12)", "(finale) (ludolog fewest 12) (hard)",
                              "(ludolog\tfewest 12)", "( Ludolog: fewest 12 )",
                              "(ludolog\r\n  fewest\r\n  12)", "(two\nlines) (ludolog fewest 12)"})
        EXPECT_THAT(explained(push_and_pull(fmt::format("{}\nP*.O", lines))).diagnostics,
                    ElementsAre(has_code("shortcut")))
            << lines;
    EXPECT_THAT(explained(push_and_pull("(was: (ludolog fewest 12))\nP*.O")).diagnostics, IsEmpty());
    EXPECT_THAT(explained(SmallGame{fmt::format("{} (was: (ludolog rule pull))", push_rule),
                                    "(ludolog needs pull)\nP*.O"}
                              .text())
                    .diagnostics,
                ElementsAre(has_code("bad-intent")));
}

TEST(PuzzleScriptIntent, ALevelFileHoldsItUnderItsOwnKey) {
    const auto edit =
        edit_of(push_and_pull("(ludolog needs push)\nP*.O"), {"set fewest 3", "set needs pull, push"});
    const Value file = level_to_json(edit->level(edit->head()));
    EXPECT_EQ(to_json_line(*file.find("intent")), R"({"fewest": 3, "needs": ["pull", "push"]})");
    EXPECT_EQ(file.find("directives"), nullptr);
    EXPECT_THAT(level_of(to_json_line(file)).judge({}).diagnostics,
                ElementsAre(has_code("shortcut"), has_code("shortcut")));
}

TEST(PuzzleScriptRemarks, TheyNameTheRulesAndObjectsThatTheWinDoesWithout) {
    EXPECT_THAT(explained(push_and_pull("P*.O\n..*.")).remarks,
                ElementsAre(says(R"(the rule "pull")"), says("Crate at (2, 1)")));
    EXPECT_THAT(explained(SmallGame{.levels = "P*.O\n####"}.text()).remarks, IsEmpty());
}

TEST(PuzzleScriptRemarks, AnUnwinnableLevelShowsHowFarPlaysGet) {
    const std::string text = SmallGame{.levels = "P*O#*O"}.text();
    const Verdict verdict = explained(text);
    EXPECT_THAT(verdict.reached, ElementsAre(Cell{0, 0}, Cell{1, 0}));
    ASSERT_THAT(verdict.remarks, ElementsAre(says(R"(fails "all Target on Crate" at (5, 0))")));
    EXPECT_THAT(verdict.remarks[0].commands, ElementsAre("move right"));
}

TEST(PuzzleScriptRemarks, TheMovesIntoADeadEndAreThoseThatLoseTheCrate) {
    std::vector<std::pair<Cell, Cell>> moves;
    find_dead_ends(level_of(SmallGame{.levels = ".P..\n.*.O\n...."}.text()), {},
                   [&](const Choice& move) { moves.emplace_back(move.from, move.to); });
    EXPECT_THAT(moves, ElementsAre(Pair(Cell{1, 0}, Cell{1, 1})));
}

}  // namespace
}  // namespace ludolog::puzzlescript
