#include <gmock/gmock.h>

#include "domain/design/versions/level_merge.hpp"
#include "domain/game/rows.hpp"
#include "domain/games/puzzlescript/rules.hpp"
#include "domain/player/player.hpp"
#include "persistence/journal/encoding.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::puzzlescript {
namespace {

using namespace testing;
using namespace test;

Level level_in(const Session& edit) {
    return edit.level(edit.head()).as<Level>();
}

std::vector<std::string> rows_in(const Level& level) {
    return write_rows(level.rows, [&](char32_t glyph) { return spelling_of(glyph, *level.source); });
}

TEST(PuzzleScriptEdit, PaintsGlyphsNamesAndMixes) {
    const auto edit =
        edit_of(SmallGame{.levels = "P*O...."}.text(), {"put 3 0 g", "put 4 0 wall", "put 5 0 Target+Crate",
                                                        "add target 1 0", "remove target 2 0", "erase 0 0"});
    EXPECT_THAT(rows_in(level_in(*edit)), ElementsAre(".@.G#@."));
    EXPECT_EQ(level_in(*edit).source, edit->level(0).as<Level>().source);
    EXPECT_EQ(edit->label(3), "Put Crate and Target at (5, 0)");
    EXPECT_THAT(refusal_of(*edit, "put 0 0 ?"), HasSubstr("one of the glyphs ., O, #"));
    EXPECT_THAT(refusal_of(*edit, "put 0 0 movable"), HasSubstr("any one of several"));
    EXPECT_THAT(refusal_of(*edit, "put 9 0 #"), HasSubstr("off the board"));
}

TEST(PuzzleScriptEdit, AMixWithoutAGlyphGetsOneInTheLegendInTheSameStep) {
    const auto edit = edit_of(SmallGame{.levels = "P*OO"}.text(), {"add gem 2 0 3 0"});
    const Level level = level_in(*edit);
    const std::string glyph = spelling_of(level.rows[2], *level.source);
    EXPECT_EQ(level.rows[3], level.rows[2]);
    EXPECT_THAT(level.source->text, HasSubstr(fmt::format("or Mark\n{} = Gem and Target\n\nSOUNDS", glyph)));
    EXPECT_THAT(check(level).diagnostics, IsEmpty());
    run_all(*edit, {"undo"});
    EXPECT_THAT(level_in(*edit).source->text, Not(HasSubstr("Gem and Target")));
}

TEST(PuzzleScriptEdit, AnyTextOfTheRulesIsReachedByOneCommand) {
    const auto edit = edit_of(SmallGame().text());
    const RuleSource& source = *edit->game().source();
    const std::string start = source.text(edit->level(0));
    for (const std::string& text :
         {"  (a \\n\tb) \n" + start, start + "\n\n", std::string(), start.substr(30), start}) {
        run_all(*edit, {source.command(edit->level(edit->head()), text)});
        EXPECT_EQ(source.text(edit->level(edit->head())), text);
    }
    EXPECT_EQ(refusal_of(*edit, "rules 500 1"), "The rules have only 39 lines.");
}

TEST(PuzzleScriptEdit, ABoardOutlivesFaultyRulesAndAFlipDoesNotStoreThem) {
    const auto edit = edit_of(SmallGame().text(), {"rules 1 20"});
    const std::size_t bytes = JournalEncoder(*edit).whole().size();
    run_all(*edit, {"flip horizontal"});
    EXPECT_LT(JournalEncoder(*edit).whole().size(), bytes + 80);
    EXPECT_FALSE(edit->level(edit->head()).complete());
    EXPECT_THAT(rows_in(level_in(*edit)), ElementsAre("o*p"));
}

AnyLevel merged_edits(const Commands& ours, const Commands& theirs, Settlement& settlement) {
    const std::string text = SmallGame{fmt::format("{}\n[ Gem ] -> [ Gem ]", push_rule), "P*O.."}.text();
    const AnyLevel base = level_of(text);
    return merge_levels(&base, edit_of(text, ours)->level(static_cast<StepId>(ours.size())),
                        edit_of(text, theirs)->level(static_cast<StepId>(theirs.size())), settlement);
}

TEST(PuzzleScriptMerge, TakesNeighbouringRulesAndNewGlyphsOfBothSides) {
    Settlement settlement;
    const Level level =
        merged_edits({fmt::format("rules {} 1 (ours)", first_rule_line), "put 3 0 gem+target"},
                     {fmt::format("rules {} 1 (theirs)", first_rule_line + 1), "put 4 0 gem+mark"},
                     settlement)
            .as<Level>();
    EXPECT_THAT(settlement.conflicts, IsEmpty());
    EXPECT_THAT(level.source->text, AllOf(HasSubstr("(ours)\n(theirs)\n"), HasSubstr("Gem and Target"),
                                          HasSubstr("Mark and Gem")));
    EXPECT_THAT(check(level).diagnostics, IsEmpty());
}

TEST(PuzzleScriptMerge, OneLineChangedInTwoWaysOrChangesThatDoNotCompileTogetherConflict) {
    Settlement same_line;
    const std::string change = fmt::format("rules {} 1 ", first_rule_line);
    EXPECT_THAT(merged_edits({change + "(ours)"}, {change + "(theirs)"}, same_line).as<Level>().source->text,
                AllOf(HasSubstr("(ours)"), Not(HasSubstr("(theirs)"))));
    EXPECT_THAT(same_line.conflicts,
                ElementsAre(Field(&Conflict::message, HasSubstr(fmt::format("line {}", first_rule_line)))));
    Settlement unfit;
    EXPECT_TRUE(merged_edits({"rules 21 1"}, {change + "[ Movable ] -> [ ]"}, unfit).complete());
    EXPECT_THAT(unfit.conflicts, ElementsAre(Field(&Conflict::message, HasSubstr("do not fit together"))));
}

TEST(PuzzleScriptView, ScrollsWithThePlayerAndTakesSwipesAndClicks) {
    const auto play = play_of(SmallGame{.levels = "P.......O", .prelude = "flickscreen 3x1\n"}.text());
    Player player(*play, {.clock = [] { return Millis{0}; }});
    const Point first = player.view().box_of({0, 0}).centre();
    const auto stroke = [&](Point from, Point to) {
        player.point({Pointer::Phase::Down, from});
        player.point({Pointer::Phase::Up, to});
    };
    stroke(first, first + Point{60, 10});
    stroke(first + Point{90, 0}, first + Point{90, 0});
    player.press({Key::Right});
    EXPECT_EQ(play->tree().command(3), "move right");
    EXPECT_EQ(player.view().box_of({3, 0}).centre(), first);
    stroke(first, first);
    EXPECT_EQ(play->tree().command(4), "action");
    EXPECT_LT(player.draw({}).width(), play->picture(4, {}).width() / 2);
}

TEST(PuzzleScriptView, TimeRunsFromTheFirstMoveAndUndoGoesBackToBeforeIt) {
    const auto play = play_of(
        SmallGame{"[ Gem ] -> [ right Gem ]", "P..\nG..", "no Gem", "realtime_interval 0.05\n"}.text());
    Millis now = 0;
    Player player(*play, {.clock = [&] { return now; }});
    EXPECT_FALSE(player.time_to_next_update());
    player.press({.character = 'd'});
    while ((now += 10) <= 160) player.update();
    EXPECT_EQ(play->head(), 4U);
    EXPECT_EQ(play->label(2, 4), "Wait 3 ticks");
    player.press({.character = 'z'});
    EXPECT_EQ(play->head(), 0U);
    EXPECT_FALSE(player.clock().is_running);
}

}  // namespace
}  // namespace ludolog::puzzlescript
