#include <gmock/gmock.h>

#include "domain/player/find_hint.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog {
namespace {

using testing::HasSubstr;
using testing::Not;

std::unique_ptr<Session> play_with_keys(std::string_view keys) {
    Diagnostics passed_over;
    const AnyLevel level =
        level_from_json(parse_json(fmt::format(R"({{"ludolog": 1, {}}})", keys)), passed_over);
    return std::move(*level.game().play(level, 1));
}

std::string rules_with_keys(std::string_view keys) {
    const std::unique_ptr<Session> play = play_with_keys(keys);
    const std::unique_ptr<View> view = play->make_view();
    view->show(play->state(0));
    return sentences(view->controls().rules_for(Device::Touch));
}

std::string pair_of_tiles(std::string_view face) {
    return fmt::format(R"("game": "mahjong", "tiles": [[0, 0, 0, "{0}"], [4, 0, 0, "{0}"]])", face);
}

TEST(Rules, TellOnlyOfWhatTheLevelHas) {
    const std::string pipes = R"("game": "floodpipe", "source": [0, 0], "rows": ["╷╴"])";
    EXPECT_THAT(rules_with_keys(pipes), AllOf(Not(HasSubstr("overflow")), Not(HasSubstr("barrier"))));
    EXPECT_THAT(rules_with_keys(pipes + R"(, "overflow": true)"), HasSubstr("overflow"));

    EXPECT_THAT(rules_with_keys(pair_of_tiles("west")),
                AllOf(Not(HasSubstr("flower")), Not(HasSubstr("season"))));
    EXPECT_THAT(rules_with_keys(pair_of_tiles("flower-4")),
                AllOf(HasSubstr("flower"), Not(HasSubstr("season"))));

    EXPECT_THAT(
        rules_with_keys(R"("game": "magnets", "magnets": {"red": 1}, "rows": ["S..T", "####"])"),
        AllOf(HasSubstr("red"), Not(HasSubstr("yellow")), Not(HasSubstr("spike")), Not(HasSubstr("Cloud"))));
    EXPECT_THAT(rules_with_keys(R"("game": "magnets", "rows": ["S..T", "#~^#"])"),
                AllOf(HasSubstr("yellow"), HasSubstr("spike"), HasSubstr("Cloud")));
}

TEST(Rules, AHintNamesThePictureOnATile) {
    for (const auto& [face, picture] : {std::pair("west", "(moon)"),
                                        {"white", "(egg)"},
                                        {"bamboo-1", "(bird)"},
                                        {"bamboo-2", "(2 bamboo sticks)"},
                                        {"circle-9", "(9 circles)"},
                                        {"character-1", "(number 1)"},
                                        {"season-2", "(season)"}})
        EXPECT_THAT(find_hint(*play_with_keys(pair_of_tiles(face)))->text, HasSubstr(picture));
}

}  // namespace
}  // namespace ludolog
