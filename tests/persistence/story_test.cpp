#include "persistence/campaigns/story.hpp"

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/documents/best_results.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

TEST(BestResults, TheBestResultOfALevelIsKept) {
    const TempFolder folder;
    const Commands shortest{"rotate 0 0 ccw", "rotate 2 1 cw"};
    const Commands longer{"rotate 0 0 cw", "rotate 0 0 half", "rotate 2 1 cw"};
    for (const Commands& commands : {longer, shortest, longer})
        BestResults(folder.path()).note_win(*play_of(puzzle_json, commands));
    EXPECT_EQ(BestResults(folder.path()).of(level_of(puzzle_json)), "Solved in 2 clicks");
    EXPECT_EQ(BestResults(folder.path()).of(level_of(solved_json)), std::nullopt);
}

TEST(MagnetsStory, HasTwelveLevelsOrMoreAndEachNeedsItsWholeSupply) {
    const auto story = Story::of_game(*find_game("magnets"), source_folder() / "samples");
    EXPECT_GE(story->size(), 12U);
    for (std::size_t index = 0; index < story->size(); ++index) {
        const AnyLevel level = *story->playable(index);
        const Value fields = level.game().write(level);
        int supply = 0;
        for (const Member& colour : fields.find("magnets")->as_object(""))
            supply += colour.value.as_number("", 1, 9);
        const Value& intent = *fields.find("intent");
        EXPECT_EQ(intent.find("fewest")->as_number("", 1, 9), supply);
        EXPECT_EQ(intent.find("needs")->as_list("").size(), fields.find("magnets")->as_object("").size());
        EXPECT_EQ(
            level.judge({}).proof,
            fmt::format("Proved winnable with {} {}. Every win keeps to the intent, however it is timed.",
                        supply, supply == 1 ? "magnet" : "magnets"))
            << level.heading().title;
    }
}

}  // namespace
}  // namespace ludolog
