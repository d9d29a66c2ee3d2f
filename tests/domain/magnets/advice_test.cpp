// What the solver says besides its verdict, and the edits that it suggests.

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/design/suggestions/suggest.hpp"
#include "domain/games/magnets/plan.hpp"
#include "tests/domain/magnets/levels.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

Verdict explained(const Level& level) {
    Verdict verdict = erased(level).judge({});
    erased(level).explain({}, verdict);
    return verdict;
}

auto is_remark(const std::string& code, const std::string& text) {
    return AllOf(Field(&Remark::code, code), Field(&Remark::text, HasSubstr(text)));
}

Level edited_gap(const Commands& commands) {
    const auto edit = find_game("magnets")->edit(erased(gap_level()), 0);
    run_all(*edit, commands);
    return edit->level(edit->head()).as<Level>();
}

std::vector<Level> suggested_for(const Level& level, Goal goal, std::size_t count = 3) {
    const Result<Suggestions> found = suggest(erased(level), {.goal = goal, .count = count});
    std::vector<Level> levels;
    for (const Suggestion& each : found ? *found : Suggestions()) levels.push_back(each.level.as<Level>());
    return levels;
}

TEST(MagnetsRemarks, TheyNameTheSpareMagnets) {
    EXPECT_THAT(explained(gap_level()).remarks, IsEmpty());
    EXPECT_THAT(explained(edited_gap({"set unlimited true"})).remarks, IsEmpty());
    EXPECT_THAT(explained(edited_gap({"set red 3", "set blue 1", "set fewest 2"})).remarks,
                ElementsAre(is_remark("spare", "2 red and 1 blue")));
    EXPECT_THAT(explained(edited_gap({"erase 1 3"})).remarks, IsEmpty());
}

TEST(MagnetsRemarks, AnUnwinnableLevelShowsHowFarPlaysGetAndWhatWouldHelp) {
    const Level level = edited_gap({"set red 0"});
    const Verdict verdict = explained(level);
    EXPECT_THAT(verdict.reached, IsSupersetOf({Cell{1, 3}, Cell{2, 3}, Cell{3, 3}, Cell{4, 4}}));
    EXPECT_THAT(verdict.reached, Each(Field(&Cell::x, Lt(6))));
    ASSERT_THAT(verdict.remarks, ElementsAre(is_remark("reach", "as far as"),
                                             is_remark("more-supply", "with 1 more magnet: 1 ")));
    const std::string_view colour = split(split(verdict.remarks[1].text, '.').front(), ' ').back();
    const Level supplied = edited_gap({"set red 0", fmt::format("set {} 1", colour)});
    EXPECT_EQ(erased(supplied).judge({}).solvable, Solvable::Yes);
    EXPECT_THAT(verdict.remarks[1].text, Not(HasSubstr("budget")));
    const Course end = course_in(*play_on(level, verdict.remarks[0].commands));
    EXPECT_THAT(verdict.remarks[0].cells, ElementsAre(cell_of(end.runner())));
}

TEST(MagnetsRemarks, NoSupplyHelpsWithAWalledInToilet) {
    const Level level = edited_gap({"put 7 3 8 2 9 3 cube"});
    const Verdict verdict = explained(level);
    ASSERT_THAT(verdict.remarks, ElementsAre(is_remark("reach", ""), is_remark("more-supply", "No supply")));
    // It takes the red magnet to get over the gap.
    EXPECT_GT(cell_of(course_in(*play_on(level, verdict.remarks[0].commands)).runner()).x, 5);
}

TEST(MagnetsTweaks, ABrokenLevelIsMendedAndKeepsItsIntent) {
    for (const char* slip : {"put 2 3 spike", "put 7 3 8 2 9 3 cube", "set red 0", "erase 1 3",
                             "put 8 3 cube", "put 3 4 4 4 5 4 cube"}) {
        const Level broken = edited_gap({"set fewest 1", "set needs red", slip});
        ASSERT_NE(erased(broken).judge({}).winnability(), Winnability::Winnable) << slip;
        const std::vector<Level> mended = suggested_for(broken, Goal::Winnable, 1);
        ASSERT_THAT(mended, SizeIs(1)) << slip;
        EXPECT_EQ(mended[0].intent, broken.intent);
        EXPECT_THAT(erased(mended[0]).judge({}).diagnostics, IsEmpty()) << slip;
        for (const Block block : {Block::Start, Block::Toilet}) {
            EXPECT_THAT(mended[0].cells_of(block), AllOf(SizeIs(1), IsSupersetOf(broken.cells_of(block))))
                << slip;
        }
    }
}

TEST(MagnetsTweaks, AHarderLevelKeepsItsStartAndToilet) {
    const std::vector<Level> harder = suggested_for(gap_level(), Goal::Harder);
    EXPECT_THAT(harder, Not(IsEmpty()));
    for (const Level& level : harder) {
        EXPECT_GT(erased(level).judge({}).difficulty(), erased(gap_level()).judge({}).difficulty());
        EXPECT_EQ(level.cells_of(Block::Start), gap_level().cells_of(Block::Start));
        EXPECT_EQ(level.cells_of(Block::Toilet), gap_level().cells_of(Block::Toilet));
    }
}

TEST(MagnetsTweaks, ASimplerLevelHasNothingThatItsWinDoesWithout) {
    const Level cluttered = edited_gap({"set blue 2", "put 5 0 cloud"});
    const std::vector<Level> simpler = suggested_for(cluttered, Goal::Simpler);
    ASSERT_THAT(simpler, Not(IsEmpty()));
    EXPECT_EQ(simpler[0].supply, gap_level().supply);
    EXPECT_THAT(simpler[0].cells_of(Block::Cloud), IsEmpty());
    EXPECT_THAT(simpler[0].cells_of(Block::Spike), IsEmpty());
    const Plan win = plan_of(erased(cluttered).judge({}).win);
    EXPECT_TRUE(ticks_to_win(Course(simpler[0]), win));
    for (const Cell cube : simpler[0].cells_of(Block::Cube)) {
        Level without = simpler[0];
        without.blocks[cube] = Block::Empty;
        EXPECT_FALSE(ticks_to_win(Course(without), win)) << describe(cube);
    }
}

}  // namespace
}  // namespace ludolog::magnets
