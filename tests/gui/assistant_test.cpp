#include "tests/gui/window_test.hpp"
#include "tests/support/puzzlescript_games.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class AssistantInTheWindow : public WindowTest {
protected:
    void open_board(const std::string& board) {
        open_level(frame->workspace(), home.put("game.txt", SmallGame{.levels = board}.text()), 0);
    }
};

TEST_F(AssistantInTheWindow, OneClickPlaysTheShortcut) {
    open_board("(ludolog fewest 3)\nP*.O");
    ASSERT_TRUE(eventually([&] { return shows("problems", "Against its intent"); }));
    click("problems", "Play the shortcut");
    EXPECT_TRUE(
        eventually([&] { return tab().session().status(tab().player().shown_step()) == Status::Won; }));
    EXPECT_THAT(steps(), ElementsAre("move right", "move right"));
}

TEST_F(AssistantInTheWindow, AnUnwinnableLevelIsMendedWithTwoClicks) {
    open_board("P*#.O\n..#..");
    ASSERT_TRUE(eventually([&] { return shows("problems", "Players get to 3 cells"); }));
    click("problems", "Mend…");
    ASSERT_TRUE(eventually(
        [&] { return shows("suggestions", "Removed Wall at (2, 0)") && !tab().assistant().is_searching(); }));
    click("suggestions", "Take");
    EXPECT_THAT(steps(), ElementsAre("suggestion Removed Wall at (2, 0)"));
    EXPECT_TRUE(eventually([&] { return shows("problems", "Proved winnable"); }));
}

TEST_F(AssistantInTheWindow, TheDeadEndsFollowEachEdit) {
    open_board(".P..\n.*.O\n....");
    ASSERT_TRUE(eventually([&] { return shows("problems", "Dead ends"); }));
    click("problems", "Dead ends");
    EXPECT_TRUE(eventually([&] { return shows("problems", "1 move along the solution"); }));
    tab().player().run({"put 1 2 #"});
    EXPECT_TRUE(eventually([&] { return shows("problems", "No move along the solution"); }));
}

}  // namespace
}  // namespace ludolog::workbench
