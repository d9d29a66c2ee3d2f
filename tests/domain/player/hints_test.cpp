#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/player/find_hint.hpp"
#include "persistence/formats/level_file.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

Hint hint_for(Session& play) {
    run_all(play, {"hint"});
    return *find_hint(play);
}

TEST(Hints, LeadToAWinFromAMessInEveryGameThatHasNoLuck) {
    Random random(1);
    for (const char* game : {"floodpipe", "magnets", "mahjong", "onetouch"}) {
        for (const std::size_t index : {0U, 2U}) {
            const auto play =
                play_of(read_file(find_level_files(source_folder() / "samples" / game).at(index)));
            monkey_with(*play, random, 40);
            for (int left = 300; left > 0 && play->status(play->head()) != Status::Won; --left)
                run_all(*play, {hint_for(*play).command});
            EXPECT_EQ(play->status(play->head()), Status::Won) << game << index;
        }
    }
}

TEST(Hints, OfferTheLastStepAtWhichTheGameCouldBeWon) {
    // Two triangles that share point 2. Closing the first one from its middle strands the other.
    const auto play =
        play_of(R"({"ludolog": 1, "game": "onetouch", "points": [[0,0],[0,200],[200,100],[400,0],[400,200]],
                                  "edges": [[0,1],[1,2],[2,0],[2,3],[3,4],[4,2]]})",
                {"go 0", "go 2", "hint", "go 1"});
    for (const char* next : {"go 0", "hint"}) {
        const Hint hint = hint_for(*play);
        EXPECT_TRUE(hint.goes_back);
        EXPECT_EQ(hint.command, "goto 2");
        run_all(*play, {next});
    }
    EXPECT_EQ(play->status(play->head()), Status::Lost);
}

TEST(Hints, SayIfALevelCouldNeverBeWon) {
    const auto play =
        play_of(R"({"ludolog": 1, "game": "mahjong", "tiles": [[0,0,0,"red"], [0,0,1,"red"]]})", {"hint"});
    EXPECT_THAT(find_hint(*play).refusal().reason, HasSubstr("from its start"));
}

std::string field_with(std::string_view treasures) {
    return fmt::format(
        "{}{}{}", R"({"ludolog": 1, "game": "treasure", "width": 9, "height": 9, "digs": 3, "treasures": )",
        treasures, "}");
}

TEST(Hints, DoNotKnowWhereTreasureLies) {
    const auto one = play_of(field_with("[[0,0,2], [7,7,2]]"), {"dig 4 4"});
    const auto other = play_of(field_with("[[7,0,2], [0,6,2]]"), {"dig 4 4"});
    EXPECT_EQ(hint_for(*one).command, hint_for(*other).command);
    run_all(*one, {"dig 4 5"});
    EXPECT_EQ(hint_for(*one).command, "goto 1");
}

TEST(Hints, InADuelAreLegalAndNameNoCard) {
    const auto play = play_of(read_file(find_level_files(source_folder() / "samples/duel").front()));
    while (!play->is_over()) {
        const Hint hint = hint_for(*play);
        EXPECT_THAT(hint.text, MatchesRegex("The strong bot would [a-z0-9' ]+\\."));
        run_all(*play, {hint.command});
    }
}

double mean_difficulty(std::string_view game,
                       const std::vector<std::pair<std::string, std::string>>& settings) {
    constexpr Seed seeds = 12;
    double sum = 0;
    for (Seed seed = 0; seed < seeds; ++seed)
        sum += generated(game, seed, settings).judge({}).difficulty().value();
    return sum / seeds;
}

TEST(Difficulty, OfAWalkIsBelowThatOfEveryLevelOfTheStory) {
    const std::string walk =
        fmt::format(R"({{"ludolog": 1, "game": "magnets", "rows": ["{0}", "S{1}T", "{2}", "{0}"]}})",
                    std::string(128, '.'), std::string(126, '.'), std::string(128, '#'));
    const Challenge flat = level_of(walk).judge({}).challenge.value();
    EXPECT_EQ(flat.cause(), "There is nothing to decide.");
    std::vector<double> story;
    for (const fs::path& path : find_level_files(source_folder() / "samples/magnets"))
        story.push_back(level_of(read_file(path)).judge({}).difficulty().value());
    EXPECT_THAT(story, Each(AllOf(Gt(flat.difficulty()), Le(story.back()))));
}

TEST(Difficulty, SaysWhatMakesALevelHard) {
    EXPECT_EQ((Challenge{3, 5}).cause(), "It takes 3 decisions, and little looking ahead.");
    EXPECT_EQ((Challenge{12, 900, 7, 0.9}).cause(),
              "It is made hard by 12 decisions, long detours, many dead ends and much looking ahead.");
}

TEST(Difficulty, RisesWithAgeAndSize) {
    for (const char* game : {"mahjong", "onetouch"}) {
        EXPECT_LT(mean_difficulty(game, {{"age", "3"}}), mean_difficulty(game, {{"age", "10"}})) << game;
        EXPECT_LT(mean_difficulty(game, {{"age", "10"}}), mean_difficulty(game, {{"age", "20"}})) << game;
    }
    const auto of_side = [](const char* side) {
        return mean_difficulty("floodpipe", {{"width", side}, {"height", side}});
    };
    EXPECT_LT(of_side("5"), of_side("8"));
    EXPECT_LT(of_side("8"), of_side("12"));
    const auto of_hunt = [](const char* name) {
        return generated("treasure", 1, {{"difficulty", name}}).judge({}).difficulty().value();
    };
    EXPECT_LT(of_hunt("easy"), of_hunt("medium"));
    EXPECT_LT(of_hunt("medium"), of_hunt("hard"));
    EXPECT_LT(of_hunt("hard"), of_hunt("hardcore"));
}

}  // namespace
}  // namespace ludolog
