#include "domain/design/suggestions/suggest.hpp"

#include <gmock/gmock.h>

#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

std::string pushing_game(const std::string& board) {
    return SmallGame{.levels = board}.text();
}

std::vector<Commands> suggested_commands(const std::string& text, const SuggestionRequest& request) {
    const Result<Suggestions> found = suggest(level_of(text), request);
    std::vector<Commands> all;
    for (const Suggestion& each : found ? *found : Suggestions()) all.push_back(each.commands);
    return all;
}

Verdict verdict_after(const std::string& text, const Commands& commands) {
    const std::unique_ptr<Session> edit = edit_of(text, commands);
    return edit->level(edit->head()).judge({});
}

std::vector<Cell> starts_and_goals_after(const std::string& text, const Commands& commands) {
    const std::unique_ptr<Session> edit = edit_of(text, commands);
    const Value level = edit->game().write(edit->level(edit->head()));
    std::vector<Cell> cells;
    int y = 0;
    for (const Value& row : level.find("rows")->as_list("")) {
        for (int x = 0; x < std::ssize(row.as_text("")); ++x) {
            if (std::string_view("PO@").find(row.as_text("")[static_cast<std::size_t>(x)]) !=
                std::string_view::npos)
                cells.push_back({x, y});
        }
        ++y;
    }
    return cells;
}

TEST(Suggest, TheSmallestMendComesFirstAndEachWinsWithTheSameStartAndGoal) {
    const std::string text = pushing_game("P*.#.O\n...#..\n...#..");
    const std::vector<Commands> all = suggested_commands(text, {});
    ASSERT_THAT(all, SizeIs(5));
    EXPECT_THAT(all[0], ElementsAre("put 3 0 ."));
    for (const Commands& commands : all) {
        EXPECT_EQ(verdict_after(text, commands).winnability(), Winnability::Winnable);
        EXPECT_THAT(verdict_after(text, commands).win, Not(IsEmpty()));
        EXPECT_EQ(starts_and_goals_after(text, commands), starts_and_goals_after(text, {}));
    }
    EXPECT_EQ(suggested_commands(text, {}), all);
}

TEST(Suggest, AMendMayTakeSeveralEdits) {
    const std::string text = SmallGame{"", "P.#.#.#.O", "some Player on Target"}.text();
    EXPECT_THAT(suggested_commands(text, {.count = 1}),
                ElementsAre(UnorderedElementsAre("put 2 0 .", "put 4 0 .", "put 6 0 .")));
}

TEST(Suggest, AMendKeepsTheIntentAndTheLockedCells) {
    const auto maze = [](const std::string& intent) {
        return SmallGame{"", intent + "P#O\n.#.\n.#.", "some Player on Target"}.text();
    };
    EXPECT_THAT(suggested_commands(maze(""), {.count = 3}), SizeIs(3));
    EXPECT_THAT(suggested_commands(maze("(ludolog fewest 6)\n"), {.count = 1}),
                ElementsAre(ElementsAre("put 1 2 .")));
    EXPECT_THAT(suggested_commands(maze(""), {.count = 1, .locked = {{1, 1}, {1, 2}}}),
                ElementsAre(ElementsAre("put 1 0 .")));
    EXPECT_THAT(suggested_commands(maze(""), {.locked = {{1, 0}, {1, 1}, {1, 2}}}), IsEmpty());
}

TEST(Suggest, ToMendAShortcutIsToCloseIt) {
    const std::string text =
        SmallGame{"", "(ludolog fewest 4)\nP.O\n...\n###", "some Player on Target"}.text();
    EXPECT_THAT(suggested_commands(text, {.count = 1}), ElementsAre(ElementsAre("put 1 0 #")));
}

TEST(Suggest, OneOfTwoPlayersGoesOnlyIfNothingElseHelps) {
    const auto for_two = [](const std::string& board) {
        return SmallGame{"", board, "all Player on Target"}.text();
    };
    EXPECT_THAT(suggested_commands(for_two("P.O\n###\nP#O"), {}), Each(Not(Contains("put 0 2 ."))));
    EXPECT_THAT(suggested_commands(for_two("P.O.P"), {}), Contains(ElementsAre("put 4 0 .")));
}

TEST(Suggest, AGoalGoesOnlyIfThereIsNoPieceForItAndNothingElseHelps) {
    const auto without_a_glyph_for_both = [](const std::string& board) {
        std::string text = pushing_game(board);
        return text.erase(text.find("@ = "), std::string_view("@ = Crate and Target").size());
    };
    EXPECT_THAT(suggested_commands(without_a_glyph_for_both("OP*O"), {}),
                ElementsAre(ElementsAre("put 0 0 .")));
    EXPECT_THAT(suggested_commands(without_a_glyph_for_both("O.P*O"), {}),
                ElementsAre(ElementsAre("put 1 0 *")));
}

TEST(Suggest, AHarderLevelIsHarderByItsOwnVerdict) {
    const std::string text = pushing_game("......\nP.*..O\n......\n.....#");
    const std::vector<Commands> all = suggested_commands(text, {.goal = Goal::Harder, .count = 3});
    ASSERT_THAT(all, SizeIs(3));
    for (const Commands& commands : all) {
        EXPECT_THAT(commands, SizeIs(1));
        EXPECT_GT(verdict_after(text, commands).difficulty(), verdict_after(text, {}).difficulty());
        EXPECT_EQ(starts_and_goals_after(text, commands), starts_and_goals_after(text, {}));
    }
}

TEST(Suggest, ASimplerLevelKeepsItsFrameAndWhatTheSolutionHangsOn) {
    const std::string text =
        SmallGame{.levels = "#######\n#P#O.*#\n#....M#\n#.##..#\n#######", .win = "some Player on Target"}
            .text();
    const std::vector<Commands> all = suggested_commands(text, {.goal = Goal::Simpler});
    ASSERT_THAT(all, SizeIs(4));
    EXPECT_THAT(all[0], UnorderedElementsAre("put 5 1 .", "put 5 2 .", "put 2 3 .", "put 3 3 ."));
    EXPECT_THAT(all, Contains(ElementsAre("put 5 1 .")));
    EXPECT_EQ(verdict_after(text, all[0]).win, verdict_after(text, {}).win);
}

TEST(Suggest, TheLastCrateIsMovedRatherThanTakenAway) {
    const std::string text = SmallGame{.levels = "*...\n.P.O\n....", .win = "all Crate on Target"}.text();
    const std::vector<Commands> all = suggested_commands(text, {});
    ASSERT_THAT(all, Not(IsEmpty()));
    for (const Commands& commands : all) EXPECT_THAT(commands, Contains(EndsWith("*")));
}

TEST(Suggest, ASokobanBoardStaysClosed) {
    const std::string text = "####\n#@ ###\n# $  #\n#   .#\n######\n";
    for (const Goal goal : {Goal::Harder, Goal::Simpler}) {
        for (const Commands& commands : suggested_commands(text, {.goal = goal, .count = 20}))
            EXPECT_THAT(commands, Each(MatchesRegex("put ([12] 1|[1-4] [23]) .")));
    }
    EXPECT_THAT(suggested_commands(text, {.goal = Goal::Harder}), Not(IsEmpty()));
}

TEST(Suggest, ItSaysWhyItHasNone) {
    const auto reason = [](const std::string& board, Goal goal) {
        return suggest(level_of(pushing_game(board)), {.goal = goal}).refusal().reason;
    };
    EXPECT_EQ(reason("P*O", Goal::Winnable), "The level can be won already.");
    EXPECT_THAT(reason("(ludolog needs pull)\nPO*", Goal::Winnable), HasSubstr("no rule's line"));
    EXPECT_THAT(reason("PO*", Goal::Harder), HasSubstr("proved winnable"));
    EXPECT_THAT(reason("P*O", Goal::Simpler), StartsWith("Nothing"));
    EXPECT_THAT(reason("P*O", Goal::Unique), HasSubstr("only winnable, harder or simpler"));
}

}  // namespace
}  // namespace ludolog
