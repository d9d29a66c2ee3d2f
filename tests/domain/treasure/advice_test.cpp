#include "tests/support/advice.hpp"

#include <gmock/gmock.h>

#include "domain/games/registry.hpp"
#include "domain/games/treasure/rules.hpp"

namespace ludolog::treasure {
namespace {

using namespace testing;
using test::suggested_levels;

AnyLevel island_with(int digs, std::vector<Treasure> treasures) {
    return {*find_game("treasure"),
            Level{.width = 6, .height = 6, .digs = digs, .hints = true, .treasures = std::move(treasures)}};
}

TEST(TreasureAdvice, TooFewDigsAreExplainedAndMended) {
    const AnyLevel level = island_with(1, {{{0, 0}, 2}, {{3, 3}, 1}, {{5, 0}, 1}});
    const Verdict verdict = test::explained(level);
    const Remark reach = test::remark_of(verdict, "reach");
    EXPECT_EQ(reach.text, "At most 1 of the 3 treasures can be found.");
    EXPECT_TRUE(test::after_moves(level, reach.commands)->is_over());
    EXPECT_THAT(verdict.reached, SizeIs(4));
    EXPECT_THAT(test::remark_of(verdict, "more-supply").text, StartsWith("2 more digs would do"));
    EXPECT_EQ(suggested_levels(level, Goal::Winnable).front().as<Level>().digs, 3);
}

TEST(TreasureAdvice, TreasuresWithoutRoomAreKeptAndGivenSome) {
    const AnyLevel level = island_with(9, {{{0, 0}, 2}, {{1, 1}, 2}, {{5, 4}, 2}, {{0, 0}, 2}});
    for (const AnyLevel& each : suggested_levels(level, Goal::Winnable))
        EXPECT_THAT(each.as<Level>().treasures, SizeIs(4));
}

TEST(TreasureAdvice, TheBotCanStillWinAHarderHunt) {
    const AnyLevel level = island_with(7, {{{0, 0}, 2}, {{3, 3}, 1}});
    for (const AnyLevel& each : suggested_levels(level, Goal::Harder)) {
        EXPECT_GT(each.judge({}).difficulty(), level.judge({}).difficulty());
        const BotRecord record = try_bot(each.as<Level>(), {});
        EXPECT_GE(4 * record.wins, record.games);
    }
}

TEST(TreasureAdvice, OnlyDigsThatNobodyCouldSpendAreSpare) {
    EXPECT_THAT(test::explained(island_with(28, {{{0, 0}, 3}})).remarks, IsEmpty());
    EXPECT_EQ(test::remark_of(test::explained(island_with(30, {{{0, 0}, 3}})), "spare").text,
              "2 digs are never needed: 28 would turn the whole field over.");
}

}  // namespace
}  // namespace ludolog::treasure
