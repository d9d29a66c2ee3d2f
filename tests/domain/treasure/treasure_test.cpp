#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/design/odds.hpp"
#include "domain/games/registry.hpp"
#include "domain/games/treasure/art.hpp"
#include "domain/games/treasure/bot.hpp"
#include "domain/games/treasure/rules.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::treasure {
namespace {

using namespace testing;
using namespace test;

//  . . . . . .
//  . . $ $ . .
//  . . $ $ . $
std::string field(std::string_view digs = "3", std::string_view treasures = "[[2, 1, 2], [5, 2, 1]]") {
    return fmt::format(
        "{}{}{}{}{}",
        R"({"ludolog": 1, "game": "treasure", "width": 6, "height": 3, "hints": true, "digs": )", digs,
        R"(, "treasures": )", treasures, "}");
}

std::string state(const Session& session, std::string_view key) {
    return json_at(session.position(session.head()).fields, key);
}

TEST(Hunt, AHitUncoversTheWholeTreasureAndDiggingAgainIsAFreeStep) {
    const auto play =
        play_of(field(), {"dig", "dig", "move right", "move right", "move down", "dig", "move down", "dig"});
    EXPECT_EQ(state(*play, "rows"), R"(["X.....", "..$$..", "..$$.."])");
    EXPECT_EQ(state(*play, "digs_left"), "1");
    EXPECT_EQ(play->head(), 8U);
    EXPECT_THAT(refusal_of(*play, "move down"), HasSubstr("ends here"));
    EXPECT_THAT(refusal_of(*play, "dig 6 0"), HasSubstr("off the board"));
}

TEST(Hunt, TheLastDigWinsIfItFindsTheLastTreasureAndOtherwiseLoses) {
    const auto play = play_of(field(), {"dig", "dig 3 2", "dig 5 2"});
    EXPECT_EQ(play->status(3), Status::Won);
    run_all(*play, {"undo", "dig 4 2"});
    EXPECT_EQ(play->status(4), Status::Lost);
    EXPECT_THAT(refusal_of(*play, "move up"), HasSubstr("is over"));
    run_all(*play, *test::solution_of(*play));
    EXPECT_EQ(play->status(play->head()), Status::Won);
}

TEST(Hunt, AHintCountsStepsToTheNearestTreasureThatIsStillHidden) {
    const auto play = play_of(field("null"), {"dig", "dig 2 1", "dig 1 1"});
    EXPECT_EQ(state(*play, "hints"), "[[0, 0, 3], [1, 1, 5]]");
    const std::vector<Miss> misses = std::any_cast<Hunt>(play->state(3)).chart().misses;
    EXPECT_TRUE(misses[0].is_explained);
    EXPECT_FALSE(misses[1].is_explained);
}

TEST(Hunt, NothingShowsWhereTheTreasureIsUntilItIsOver) {
    const auto one = play_of(field("2", "[[4, 0, 1]]"), {"dig"});
    const auto other = play_of(field("2", "[[2, 2, 1]]"), {"dig"});
    const auto looks_the_same = [&] {
        return differences(one->picture(one->head(), {}), other->picture(other->head(), {})).empty();
    };
    EXPECT_TRUE(looks_the_same());
    EXPECT_EQ(state(*one, ""), state(*other, ""));
    for (Session* play : {one.get(), other.get()}) run_all(*play, {"dig 3 1"});
    EXPECT_FALSE(looks_the_same());
}

TEST(TreasureLevel, IsCheckedForRoomAndDigs) {
    const auto codes = [](const std::string& text) {
        std::vector<std::string> all;
        for (const Diagnostic& each : level_of(text).judge({}).diagnostics)
            all.push_back(fmt::format("{} {}", each.code, each.field));
        return all;
    };
    EXPECT_THAT(codes(field("2")), IsEmpty());
    EXPECT_THAT(codes(field("1")), ElementsAre("unsolvable digs"));
    EXPECT_THAT(codes(field("3", "[[2, 1, 2], [3, 2, 1], [5, 0, 2]]")),
                ElementsAre("overlap treasures/1", "off-the-field treasures/2"));
    EXPECT_THAT(codes(field("0", "[]")), ElementsAre("already-solved treasures"));
    EXPECT_EQ(play_of(field("0"))->status(0), Status::Lost);
}

TEST(TreasureGenerator, FollowsTheTableAndUsesTheWholeField) {
    for (const auto& [difficulty, count, side, digs, hints] :
         {std::tuple("easy", 1U, 8, 0, false), std::tuple("medium", 2U, 4, 10, false),
          std::tuple("hard", 5U, 2, 15, true), std::tuple("HARDCORE", 10U, 1, 26, true)}) {
        std::set<int> columns;
        for (Seed seed = 0; seed < 100; ++seed) {
            const AnyLevel any = generated("treasure", seed, {{"difficulty", difficulty}});
            const auto& level = any.as<Level>();
            ASSERT_THAT(any.judge({}).diagnostics, IsEmpty());
            ASSERT_EQ(std::tuple(level.width, level.height, level.digs.value_or(0), level.hints),
                      std::tuple(14, 14, digs, hints));
            ASSERT_THAT(level.treasures, AllOf(SizeIs(count), Each(Field(&Treasure::side, side))));
            columns.insert(level.treasures[0].corner.x);
        }
        EXPECT_THAT(columns, SizeIs(15 - side));
    }
    EXPECT_FALSE(generated("treasure", 0, {{"difficulty", "hard"}, {"hints", "off"}}).as<Level>().hints);
    EXPECT_TRUE(generated("treasure", 0, {{"hints", "true"}}).as<Level>().hints);
}

TEST(TreasureGenerator, HardcoreIsWonAboutHalfTheTimeUnlessItsDigsAreSet) {
    const Game& game = *find_game("treasure");
    const auto simulation = game.bots()->simulate({generated("treasure", 1, {{"difficulty", "hardcore"}})});
    EXPECT_THAT((*simulation)->report((*simulation)->play(0, 1000)).main_rate().share(),
                AllOf(Ge(0.3), Le(0.6)));
    EXPECT_EQ(generated("treasure", 1, {{"difficulty", "hardcore"}, {"digs", "20"}}).as<Level>().digs, 20);
    EXPECT_EQ(generated("treasure", 1, {{"digs", "1"}}).as<Level>().digs, 1);

    Settings settings = settings_of(game);
    ASSERT_TRUE(settings.set("difficulty", "hardcore") && settings.set("digs", "9"));
    Random chance(0);
    EXPECT_THAT(generate_level(game, settings, chance).refusal().reason, HasSubstr("fewer digs"));
}

TEST(TreasurePlay, InTextThePlayerHidesNoMarkAndMovesNoColumn) {
    const auto row_after = [](const Commands& commands, std::size_t y) {
        const auto play = play_of(field(), commands);
        const TextPicture picture = play->position(play->head()).picture;
        std::string row;
        for (const TextSpan& span : picture.at(y + 1)) row += span.text;
        return row;
    };
    EXPECT_THAT(row_after({}, 0), StartsWith(" 0 @    .    ."));
    EXPECT_THAT(row_after({"dig"}, 0), StartsWith(" 0 @X3  .    ."));
    EXPECT_THAT(row_after({"dig", "move right"}, 0), StartsWith(" 0 X3   @    ."));
    EXPECT_THAT(row_after({"dig 2 1"}, 1), StartsWith(" 1 .    .    @$   $    ."));
}

TEST(TreasureBot, NeverWastesADigAndFollowsHints) {
    for (Seed seed = 0; seed < 40; ++seed) {
        Random chance(seed);
        Level level{.width = 12, .height = 9, .hints = true, .treasures = {{{}, 1}}};
        if (seed % 2 == 1)
            level = {
                .width = 12, .height = 9, .hints = seed % 4 == 1, .treasures = {{{}, 3}, {{}, 2}, {{}, 1}}};
        level.treasures = scattered(level, chance).value();
        Hunt hunt(std::make_shared<const Level>(level));
        for (Bot bot; hunt.status() == Status::Playing;) {
            const Cell cell = bot.next_dig(hunt.chart());
            ASSERT_NE(hunt.find_at(cell), Find::DugBefore);
            hunt.dig(cell);
        }
        // Two rings leave at most two places.
        EXPECT_LE(hunt.chart().digs_spent, level.treasures.size() == 1 ? 4 : 12 * 9 - 11);
    }
}

TEST(TreasureBot, WinsAsOftenAsChanceAllowsWithoutHints) {
    const auto simulation = simulate({Level{.width = 5, .height = 4, .digs = 5, .treasures = {{{0, 0}, 1}}}});
    const Rate rate = simulation->report(simulation->play(0, 1000)).charts[0].bars[0].rate;
    EXPECT_LT(rate.low(), 0.25);
    EXPECT_GT(rate.high(), 0.25);
}

TEST(TreasureBot, ItsOddsStandBesideEachDifficulty) {
    const Game& game = *find_game("treasure");
    const std::vector<Property::Option> options = with_odds(game, settings_of(game)).at(0).options;
    EXPECT_THAT(options.front().label, EndsWith("the bot wins 100%"));
    EXPECT_THAT(options.back().label, ContainsRegex("26 digs · the bot wins [345][0-9]%$"));
    Settings fewer = settings_of(game);
    ASSERT_TRUE(fewer.set("digs", "20"));
    EXPECT_THAT(with_odds(game, fewer).at(0).options.back().label,
                EndsWith("but with digs=20 · the bot wins under 1%"));
}

TEST(TreasureEditor, PlacesMovesAndSizesButNeverOverlaps) {
    const auto edit = edit_of(
        field(), {"put 0 0 2", "move 5 2 5 0", "size 3 2 1", "erase 1 1", "set digs 7", "set hints off"});
    EXPECT_EQ(state(*edit, "treasures"), "[[2, 1, 1], [5, 0, 1]]");
    EXPECT_THAT(refusal_of(*edit, "put 1 0 2"), HasSubstr("would overlap"));
    EXPECT_THAT(refusal_of(*edit, "size 5 0 2"), HasSubstr("no room"));
    EXPECT_THAT(refusal_of(*edit, "resize 101 5"), HasSubstr("from 1 to 100"));
    run_all(*edit, {"resize 4 100", "set unlimited true", "scatter"});
    EXPECT_EQ(edit->position(edit->head()).summary, "1 treasure · unlimited digs");
}

TEST(TreasureEditor, EachGestureIsOneCommand) {
    const auto edit = edit_of(field());
    const auto view = edit->make_view();
    view->show(edit->state(0));
    const GridLayout layout = layout_of(6, 3);
    const auto drag = [&](Point from, Cell to) {
        view->on_pointer({Pointer::Phase::Down, from});
        return view->on_pointer({Pointer::Phase::Up, layout.box_of(to).centre()});
    };
    const auto middle = [&](Cell cell) { return layout.box_of(cell).centre(); };
    view->pick_tool("2");
    EXPECT_THAT(drag(middle({0, 2}), {0, 2}), ElementsAre("put 0 1 2"));
    EXPECT_THAT(drag(middle({1, 1}), {0, 0}), ElementsAre("put 0 0 2"));
    EXPECT_THAT(drag(middle({3, 2}), {1, 2}), ElementsAre("move 3 2 0 1"));
    EXPECT_THAT(drag(middle({3, 2}) + Point{15, 15}, {2, 1}), ElementsAre("size 3 2 1"));
    EXPECT_THAT(drag(middle({3, 2}), {3, 2}), IsEmpty());
}

TEST(TreasureBot, DigsNoMoreOnceItIsCancelled) {
    const std::atomic<bool> cancelled = true;
    const Level level{.treasures = {{{0, 0}, 1}}};
    const auto simulation = simulate({.level = level, .budget = {.cancelled = &cancelled}});
    EXPECT_THAT(simulation->report(simulation->play(0, 1)).remarks.at(0), HasSubstr("in 0.0 digs"));
}

}  // namespace
}  // namespace ludolog::treasure
