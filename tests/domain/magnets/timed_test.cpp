// Wins that need magnets to be placed or lifted during the run.

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/magnets/reach.hpp"
#include "domain/games/magnets/solve.hpp"
#include "domain/games/magnets/timed_search.hpp"
#include "domain/player/find_hint.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/text_source.hpp"
#include "tests/domain/magnets/levels.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

/// The runner has to cross a hole on the green magnet, turn, and fall through that hole.
Level trapdoor_level() {
    return level_from("########/##S~~~.#/###.####/#T~~^###/########", Counts{{0, 0, 1, 1}});
}

TEST(MagnetsTiming, ALevelThatOnlyATimedPlayWinsIsWinnableAndSaysSo) {
    const Verdict verdict = erased(trapdoor_level()).judge({});
    EXPECT_EQ(verdict.solvable, Solvable::Yes);
    EXPECT_THAT(verdict.diagnostics, IsEmpty());
    EXPECT_EQ(json_at(verdict.facts, "needs_timing"), "true");
    EXPECT_EQ(json_at(verdict.facts, "fewest_magnets"), "null");
    EXPECT_EQ(json_at(erased(gap_level()).judge({}).facts, "needs_timing"), "false");
    const auto play = play_on(trapdoor_level());
    run_all(*play, *test::solution_of(*play));
    EXPECT_EQ(play->status(play->head()), Status::Won);
}

TEST(MagnetsTiming, HintsLeadToATimedWinFromAnywhere) {
    for (const Commands& start : {Commands{}, Commands{"place 6 1 green", "run 30"}}) {
        const auto play = play_on(trapdoor_level(), start);
        for (int hints = 0; hints < 20 && play->status(play->head()) != Status::Won; ++hints)
            run_all(*play, {find_hint(*play)->command});
        EXPECT_EQ(play->status(play->head()), Status::Won);
    }
}

TEST(MagnetsTiming, NoMeansThatNoPlayWins) {
    Random random(2);
    std::map<Solvable, int> seen;
    for (int round = 0; round < 60; ++round) {
        const Level level = random_level(random);
        if (first_error(check(level).diagnostics) != nullptr) continue;
        const Solution found = solve(level, {.percent = 5});
        ++seen[found.solvable];
        if (found.solvable == Solvable::No) {
            ASSERT_FALSE(after_fiddling(level, random).is_won()) << round;
        } else if (found.solvable == Solvable::Yes) {
            ASSERT_TRUE(ticks_to_win(Course(level), found.plan)) << round;
            // Neither proof of a loss may hold for a level that has been won.
            Work work(200'000, {});
            ASSERT_FALSE(is_out_of_reach(level, {every_colour, 2}, work)) << round;
            ASSERT_FALSE(is_out_of_reach(level, {}, work)) << round;
            ASSERT_NE(search_timed_plays(level, Grain::Exact, work).solvable, Solvable::No) << round;
        }
    }
    EXPECT_GT(seen[Solvable::Yes], 15);
    EXPECT_GT(seen[Solvable::No], 5);
}

TEST(MagnetsTiming, EveryKnownTimedWinIsFound) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::string lines = read_file(shared_data() / "faults/magnets-timed-wins.jsonl");
    ASSERT_THAT(filled_lines(lines), Not(IsEmpty()));
    for (const Excerpt& line : filled_lines(lines)) {
        const Verdict verdict = level_of(to_json_line(*parse_json(line.text).find("level"))).judge({});
        EXPECT_EQ(verdict.solvable, Solvable::Yes) << line.text;
        EXPECT_EQ(json_at(verdict.facts, "needs_timing"), "true") << line.text;
    }
}

}  // namespace
}  // namespace ludolog::magnets
