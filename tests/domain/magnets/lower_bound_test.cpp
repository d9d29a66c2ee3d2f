#include "domain/games/magnets/lower_bound.hpp"

#include <bit>
#include <set>

#include <gmock/gmock.h>

#include "domain/games/magnets/search.hpp"
#include "domain/games/magnets/solve.hpp"
#include "tests/domain/magnets/levels.hpp"

namespace ludolog::magnets {
namespace {

/// From 6×4 to 11×7, with an unlimited supply. Clouds are common, since they let a runner get back a little.
Level cloudy_level(Random& random) {
    Level level{{}, {6 + random.below(6), 4 + random.below(4)}};
    const int cubes = random.below(30);
    const int clouds = cubes + random.below(20);
    for (Block& block : level.blocks) {
        const int roll = random.below(100);
        if (roll < clouds) block = roll < cubes ? Block::Cube : Block::Cloud;
        if (roll >= 97) block = Block::Spike;
    }
    const int width = level.blocks.width();
    const int start = random.below(width / 2);
    const int toilet = random.below(4) == 0 ? (start + width - 1) % width : width - 1;
    level.blocks[Cell{start, random.below(level.blocks.height() - 1)}] = Block::Start;
    level.blocks[Cell{toilet, random.below(level.blocks.height())}] = Block::Toilet;
    return level;
}

std::unique_ptr<LowerBound> bound_of(const Level& level) {
    Work work(100'000'000, {});
    return LowerBound::make(level, work);
}

/// Fills cells at random as the runner meets them.
class RandomWorld {
public:
    RandomWorld(const Level& level, Random& random)
        : level_(level), random_(random), decided_(level.blocks.width(), level.blocks.height()) {}

    const Grid<Block>& blocks() const { return level_.blocks; }
    static void touch(Cell /*cell*/) {}
    Colours magnets_at(Cell cell) {
        if (decided_[cell]) return *decided_[cell];
        constexpr std::array<Colours, 14> common{1, 1, 1, 2, 4, 4, 8, 8, 3, 5, 6, 9, 12, 13};
        const Colours colours = random_.below(4) == 0 ? common.at(random_.below(14)) : 0;
        if (colours != 0) piles.push_back({cell, colours});
        return *(decided_[cell] = colours);
    }

    std::vector<Pile> piles;

private:
    const Level& level_;
    Random& random_;
    Grid<std::optional<Colours>> decided_;
};

struct Moment {
    Runner runner;
    /// How many piles it had met by then.
    std::size_t met = 0;
};

/// Empty unless it wins.
std::vector<Moment> winning_run(RandomWorld& world, Runner runner) {
    std::vector<Moment> run;
    for (LoopFinder loop(runner);;) {
        run.push_back({runner, world.piles.size()});
        const Fate fate = advance(runner, world);
        if (fate == Fate::Won) return run;
        if (fate == Fate::Dead || loop.repeats(runner)) return {};
    }
}

/// The least, over a run, by which the magnets that are still to come exceed the bound.
int least_slack(const LowerBound& bound, const std::vector<Moment>& run, std::span<const Pile> piles) {
    LowerBound::Trace trace = bound.start(run.front().runner);
    int least = impossible;
    std::size_t told = 0;
    for (const auto& [runner, met] : run) {
        for (; told < met; ++told) bound.after_placing(trace, piles[told]);
        bound.after_tick(trace, runner);
        int magnets = 0;
        int blues = 0;
        for (const Pile pile : piles.subspan(met)) {
            magnets += std::popcount(pile.colours);
            blues += has(pile.colours, Magnet::Blue) ? 1 : 0;
        }
        least = std::min(least, magnets - bound.needed(trace, runner, piles.first(met), blues));
    }
    return least;
}

TEST(MagnetsLowerBound, NeverExceedsWhatAWinningRunStillUses) {
    Random random(1);
    int wins = 0;
    for (int round = 0; round < 40; ++round) {
        const Level level = cloudy_level(random);
        const auto bound = bound_of(level);
        for (int attempt = 0; attempt < 60; ++attempt) {
            RandomWorld world(level, random);
            const auto run = winning_run(world, Runner::standing_in(level.cells_of(Block::Start).at(0)));
            if (run.empty()) continue;
            ++wins;
            ASSERT_GE(least_slack(*bound, run, world.piles), 0) << round << ", " << attempt;
        }
    }
    EXPECT_GT(wins, 50);
}

TEST(MagnetsLowerBound, ChangesNoAnswerOfTheSearch) {
    using Answer = Search::Answer;
    Random random(2);
    std::set<int> fewest;
    for (int round = 0; round < 50; ++round) {
        Level level = cloudy_level(random);
        if (round % 2 == 1)
            level.supply = {{random.below(3), random.below(2), random.below(3), random.below(2)}};
        const auto bound = bound_of(level);
        Search plain(level, level.supply, every_colour, 10'000'000, {});
        Search pruned(level, level.supply, every_colour, 10'000'000, {}, bound.get());
        bool was_ruled_out = false;
        for (int magnets = 0; magnets <= 3; ++magnets) {
            const Answer answer = pruned.with_at_most(magnets);
            was_ruled_out = was_ruled_out || answer == Answer::Never;
            ASSERT_EQ(answer == Answer::Found, plain.with_at_most(magnets) == Answer::Found) << round;
            if (answer != Answer::Found) continue;
            ASSERT_FALSE(was_ruled_out) << round;
            ASSERT_EQ(pruned.placement(), plain.placement()) << round;
            fewest.insert(magnets);
            break;
        }
    }
    EXPECT_THAT(fewest, testing::IsSupersetOf({1, 2, 3}));
}

Level cliff_level() {
    return level_from(
        "........................../"
        "........................T./"
        ".......................###/"
        ".......................###/"
        ".......................###/"
        "..............##.......###/"
        "..............##.......###/"
        ".S............##.......###/"
        "###...........##.......###/"
        "###^^^^^^^^^^^##^^^^^^^###");
}

TEST(MagnetsLowerBound, ProvesTheFewestWhereThePlainSearchRunsOut) {
    const Level level = cliff_level();
    const Budget budget{.percent = 3};
    const Solution found = solve(level, budget);
    ASSERT_TRUE(found.is_fewest);
    EXPECT_THAT(found.plan, testing::SizeIs(5));
    Search plain(level, level.supply, every_colour, budget.share_of(40'000'000), budget);
    EXPECT_EQ(plain.with_at_most(4), Search::Answer::OutOfBudget);
}

TEST(MagnetsLowerBound, IsNotMadeWithoutTheWorkForItOrOnceCancelled) {
    Work little(1000, {});
    EXPECT_EQ(LowerBound::make(cliff_level(), little), nullptr);
    const std::atomic<bool> cancelled = true;
    Work plenty(100'000'000, {.cancelled = &cancelled});
    EXPECT_EQ(LowerBound::make(cliff_level(), plenty), nullptr);
    EXPECT_EQ(plenty.spent(), 0);
}

}  // namespace
}  // namespace ludolog::magnets
