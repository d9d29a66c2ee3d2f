#include <gmock/gmock.h>

#include "domain/games/magnets/intent_proof.hpp"
#include "domain/games/magnets/limited_wins.hpp"
#include "domain/games/magnets/solve.hpp"
#include "tests/domain/magnets/every_play.hpp"
#include "tests/domain/magnets/levels.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

Verdict judged_with(Level level, Intent intent, const Budget& budget = {}) {
    level.intent = std::move(intent);
    return erased(level).judge(budget);
}

/// What the runner touches in the play that comes with a verdict's shortcut, which must win.
Counts touched_by_shortcut(const Level& level, const Verdict& verdict) {
    EXPECT_EQ(verdict.winnability(), Winnability::Shortcut);
    EXPECT_EQ(verdict.solvable, Solvable::Yes);
    const Diagnostic* fault = first_error(verdict.diagnostics);
    const Course end = course_in(*play_on(level, fault == nullptr ? Commands{} : fault->commands.value()));
    EXPECT_TRUE(end.is_won());
    return end.touched();
}

TEST(MagnetsIntent, OnlyWhatTheRunnerTouchesInThisLifeCounts) {
    const Level level = level_from("......../......../.S....T./########", Counts{{0, 2, 1, 1}});
    const auto play = play_on(level, {"place 0 0 green", "place 2 2 yellow", "run 20"});
    EXPECT_EQ(course_in(*play).touched(), (Counts{{0, 1, 0, 0}}));
    run_all(*play, {"lift 2 2 yellow", "place 2 2 yellow"});
    EXPECT_EQ(course_in(*play).touched(), (Counts{{0, 1, 0, 0}}));
    run_all(*play, {"place 2 2 blue", "run 1"});
    EXPECT_EQ(course_in(*play).touched(), (Counts{{0, 2, 1, 0}}));
    run_all(*play, {"retry"});
    EXPECT_EQ(course_in(*play).touched(), Counts{});
}

TEST(MagnetsIntent, OneThatHoldsIsSaidToBeProved) {
    const Verdict verdict = judged_with(gap_level(), {1, {"red"}});
    EXPECT_THAT(verdict.diagnostics, IsEmpty());
    EXPECT_THAT(verdict.proof, HasSubstr("Every win keeps to the intent"));
    EXPECT_THAT(judged_with(gap_level(), {}).proof, Not(HasSubstr("intent")));
    EXPECT_EQ(verdict.cost, 1);
    EXPECT_TRUE(course_in(*play_on(gap_level(), verdict.win)).is_won());
}

TEST(MagnetsIntent, AWinWithFewerMagnetsOrWithoutAColourIsAShortcut) {
    Level level = gap_level();
    level.supply.reset();
    EXPECT_EQ(touched_by_shortcut(level, judged_with(level, {2})).total(), 1);
    // The smallest win is a red one, so this takes a search of its own.
    const Verdict verdict = judged_with(level, {0, {"red"}});
    EXPECT_EQ(touched_by_shortcut(level, verdict)[Magnet::Red], 0);
    EXPECT_THAT(verdict.diagnostics, ElementsAre(Field(&Diagnostic::message, HasSubstr("without red"))));
}

TEST(MagnetsIntent, AMagnetThatIsNeverTouchedIsNotUsed) {
    // Red on top of green makes that a wall, which drops the runner onto the toilet.
    Level level = level_from("....../.#S.../....../..T.../#..#../.^..#./..##.#", Counts{{0, 0, 0, 1}});
    ASSERT_EQ(solve(level, {}).solvable, Solvable::No);
    level.supply = Counts{{1, 0, 0, 1}};
    EXPECT_EQ(touched_by_shortcut(level, judged_with(level, {0, {"red"}})), (Counts{{0, 0, 0, 1}}));
}

TEST(MagnetsIntent, ATimedWinIsAShortcutToo) {
    const Level level = level_from("......./......./.S..#../.....#T/##...../..#...#", Counts{{2, 1, 1, 2}});
    const Verdict verdict = judged_with(level, {3});
    EXPECT_EQ(solve(level, {}).plan.size(), 3);
    EXPECT_EQ(touched_by_shortcut(level, verdict).total(), 2);
    EXPECT_THAT(verdict.diagnostics, ElementsAre(Field(&Diagnostic::message, HasSubstr("during the run"))));

    Verdict without = erased(level).judge({});
    erased(level).explain({}, without);
    ASSERT_THAT(without.remarks, Contains(Field(&Remark::code, "fewer-if-timed")));
    EXPECT_EQ(course_in(*play_on(level, without.remarks.back().commands)).touched().total(), 2);
}

TEST(MagnetsIntent, ItIsUndecidedIfTheBudgetRunsOutAndNotLookedAtInScreening) {
    Level level = gap_level();
    level.intent = {1};
    Verdict verdict;
    prove_intent(level, solve(level, {}).plan, {.percent = 0}, verdict);
    EXPECT_TRUE(verdict.is_open);
    EXPECT_THAT(verdict.diagnostics,
                Contains(AllOf(Field(&Diagnostic::code, "undecided"), Field(&Diagnostic::field, "intent"))));
    EXPECT_THAT(verdict.proof, Not(HasSubstr("intent")));

    const Verdict screened = judged_with(gap_level(), {2}, {.is_screening = true});
    EXPECT_EQ(screened.winnability(), Winnability::Winnable);
    EXPECT_EQ(screened.difficulty(), std::nullopt);
}

TEST(MagnetsIntent, SelectionsStayWithinTheSupply) {
    EXPECT_THAT(*selections_of(2, {{2, 0, 1, 0}}), ElementsAre(Counts{{2, 0, 0, 0}}, Counts{{1, 0, 1, 0}}));
    EXPECT_THAT(*selections_of(5, one_of_each), ElementsAre(one_of_each));
    EXPECT_THAT(*selections_of(3, unlimited), SizeIs(20));
    EXPECT_EQ(selections_of(Intent::most_fewest / 100, unlimited), std::nullopt);
}

TEST(MagnetsIntent, LimitsAreDecidedAsByTryingEveryPlay) {
    std::map<Solvable, int> seen;
    for (const Level& level :
         {level_from("S.T/#.#", Counts{{1, 0, 0, 1}}), level_from("TS./###", Counts{{0, 1, 1, 0}}),
          level_from("S.T/.##", Counts{{0, 0, 1, 1}})}) {
        const std::vector<Counts> wins = EveryPlay(level, 1).wins();
        const std::vector<Counts> limits = selections_of(1, *level.supply).value();
        for (const Counts& limit : limits) {
            const bool is_won = std::any_of(wins.begin(), wins.end(),
                                            [&](const Counts& win) { return includes(limit, win); });
            const Solvable found = find_win_within(level, {limit}, {}).solvable;
            EXPECT_EQ(found, is_won ? Solvable::Yes : Solvable::No)
                << list_supply(limit) << " of " << list_supply(*level.supply);
            ++seen[found];
        }
    }
    EXPECT_GT(seen[Solvable::Yes], 1);
    EXPECT_GT(seen[Solvable::No], 1);
}

TEST(MagnetsIntent, NoWinOfARandomPlayerGoesAgainstAProvedOne) {
    Random random(3);
    int wins = 0;
    for (int round = 0; round < 80; ++round) {
        const Level level = random_level(random);
        if (first_error(check(level).diagnostics) != nullptr) continue;
        const Course end = after_fiddling(level, random);
        if (!end.is_won()) continue;
        ++wins;
        ASSERT_NE(find_win_within(level, {end.touched()}, {.percent = 5}).solvable, Solvable::No) << round;
        const Verdict verdict = judged_with(level, {end.touched().total() + 1});
        EXPECT_LE(touched_by_shortcut(level, verdict).total(), end.touched().total()) << round;
    }
    EXPECT_GT(wins, 10);
}

}  // namespace
}  // namespace ludolog::magnets
