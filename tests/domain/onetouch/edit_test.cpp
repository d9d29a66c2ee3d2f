#include <gmock/gmock.h>

#include "tests/domain/onetouch/figures.hpp"

namespace ludolog::onetouch {
namespace {

using namespace testing;
using namespace test;

Level figure_of(const Session& session) {
    return session.level(session.head()).as<Level>();
}

TEST(OneTouchEdit, CommandsBuildAFigureAndRemovingAPointRenumbersTheRest) {
    const auto edit = edit_of(house_json, {"clear", "line 0 0 100 0 100 100 0 0", "add 0 100", "join 2 3 0",
                                           "split 2 0 50 50", "cut 3 2", "move 4 40 60", "remove 1"});
    EXPECT_THAT(figure_of(*edit).points, ElementsAre(Cell{0, 0}, Cell{100, 100}, Cell{0, 100}, Cell{40, 60}));
    EXPECT_THAT(figure_of(*edit).edges, ElementsAre(Edge{2, 0}, Edge{1, 3}, Edge{3, 0}));
    EXPECT_EQ(edit->label(2), "Add 3 points and 3 edges");
    EXPECT_EQ(edit->position(8).summary, "4 points · 3 edges · 2 odd points");
}

TEST(OneTouchEdit, RefusesWhatWouldSpoilTheFigure) {
    const auto edit = edit_of(house_json);
    for (const auto& [command, reason] : {std::pair{"join 1 0", "joined already"},
                                          {"join 5 0 5", "joined already"},
                                          {"join 5 5", "itself"},
                                          {"join 0 6", "no point 6"},
                                          {"join 0", "Expected a point"},
                                          {"line 7 7 7 7", "itself"},
                                          {"add 500 0", "Point 0 is at"},
                                          {"add 0 1001", "0 to 1000"},
                                          {"move 1 500 0", "Point 0 is at"},
                                          {"cut 0 4", "No edge"},
                                          {"split 0 4 1 1", "No edge"},
                                          {"remove 6", "no point 6"}})
        EXPECT_THAT(refusal_of(*edit, command), HasSubstr(reason));
    EXPECT_EQ(edit->tree().steps(), 0U);
}

TEST(OneTouchEdit, IllegalEventsAreTurnedDown) {
    Level level = level_of(house_json).as<Level>();
    for (const Edit::Event& event :
         std::vector<Edit::Event>{PointAdded{{-1, 0}}, PointMoved{6, {0, 0}}, PointMoved{0, {0, 1001}},
                                  PointRemoved{6}, EdgeAdded{{0, 6}}, EdgeRemoved{{0, 4}}})
        EXPECT_FALSE(Edit::apply(level, event));
}

TEST(OneTouchEdit, EachGestureIsOneCommand) {
    Screen screen(edit_of(house_json));
    screen.click({12, 90});
    screen.drag({{0, 100}, {500, 0}});
    screen.drag({{500, 0}, {990, 110}});
    screen.click({500, 700});
    screen.click({900, 1000});
    screen.click({300, 1000});
    screen.click({100, 800}, Button::Right);
    screen.view->pick_tool("move");
    screen.press({Key::Character, 's'});
    screen.drag({{500, 700}, {513, 711}});
    screen.view->pick_tool("erase");
    screen.click({500, 0});
    EXPECT_THAT(screen.sent, ElementsAre("add 0 100", "join 6 0", "line 500 0 1000 100", "join 5 4",
                                         "split 3 4 300 1000", "cut 1 3", "move 5 513 711", "remove 0"));
}

TEST(OneTouchEdit, TheKeyboardDrawsMovesAndErases) {
    Screen screen(edit_of(house_json, {"clear"}));
    screen.keys({Key::Space, Key::Space, Key::Right, Key::Right, Key::Space});
    screen.view->pick_tool("move");
    screen.keys({Key::Space, Key::Down, Key::Space});
    screen.press({Key::Left, 0, true});
    screen.keys({Key::Delete});
    EXPECT_THAT(screen.sent,
                ElementsAre("add 500 500", "line 500 500 600 500", "move 1 600 550", "remove 0"));
}

}  // namespace
}  // namespace ludolog::onetouch
