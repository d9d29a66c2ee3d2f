#include "domain/games/magnets/generate.hpp"

#include <set>

#include <gmock/gmock.h>

#include "domain/games/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;

Result<Level> generated(int fewest, int width, int height, Seed seed) {
    Settings settings = generator_settings();
    for (const auto& [key, value] : {std::pair{"fewest", fewest}, {"width", width}, {"height", height}})
        EXPECT_TRUE(settings.set(key, std::to_string(value)));
    Random random(seed);
    return generate(settings, random);
}

void expect_exact_level(int fewest, int width, int height, Seed seed) {
    SCOPED_TRACE(fmt::format("{} in {}x{}, seed {}", fewest, width, height, seed));
    const Result<Level> level = generated(fewest, width, height, seed);
    ASSERT_TRUE(level);
    EXPECT_EQ(std::pair(level->blocks.width(), level->blocks.height()), std::pair(width, height));
    EXPECT_EQ(level->intent.fewest, fewest);
    EXPECT_EQ(level->supply->total(), fewest);
    Verdict verdict = check(*level);
    prove(*level, {}, verdict);
    EXPECT_THAT(verdict.diagnostics, IsEmpty());
    EXPECT_EQ(verdict.cost, fewest);
}

TEST(MagnetsGenerator, MakesLevelsThatTakeExactlySoManyMagnets) {
    for (int fewest = 1; fewest <= 4; ++fewest) {
        expect_exact_level(fewest, 24, 14, 1);
        expect_exact_level(fewest, 6 + 2 * fewest, 7, 2);
    }
    expect_exact_level(2, max_width, max_height, 3);
}

TEST(MagnetsGenerator, KeepsWithinEverySize) {
    Random sizes(1);
    for (Seed seed = 0; seed < 100; ++seed)
        expect_exact_level(1 + sizes.below(2), 10 + sizes.below(30), 7 + sizes.below(30), seed);
}

TEST(MagnetsGenerator, VariesTheTerrainAndTheColoursWithTheSeedAlone) {
    std::set<std::vector<std::string>> terrains;
    std::set<std::string> supplies;
    for (Seed seed = 0; seed < 40; ++seed) {
        const Level level = *generated(2, 24, 14, seed);
        EXPECT_EQ(level, *generated(2, 24, 14, seed));
        terrains.insert(rows_of(level.blocks));
        supplies.insert(list_supply(*level.supply));
    }
    EXPECT_THAT(terrains, SizeIs(40));
    EXPECT_THAT(supplies, SizeIs(Ge(6U)));
}

TEST(MagnetsGenerator, SaysHowWideALevelHasToBe) {
    EXPECT_EQ(generated(4, 13, 14, 0).refusal().reason,
              "A level for 4 magnets needs a width of at least 14.");
}

}  // namespace
}  // namespace ludolog::magnets
