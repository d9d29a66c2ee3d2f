#include <gmock/gmock.h>

#include "tests/gui/window_test.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "workbench/model/opening.hpp"
#include "workbench/widgets/code_editor.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class OwnGameWindow : public WindowTest {
protected:
    OwnGameWindow() {
        open_level(frame->workspace(), home.put("game.txt", SmallGame{.levels = "P*.O\n...."}.text()), 0);
        take_keyboard();
    }
    CodeEditor& code() const { return dynamic_cast<CodeEditor&>(window("code")); }
};

TEST_F(OwnGameWindow, IsPaintedWithItsLegendInItsColours) {
    click("palette", "'g'");
    drag({point_of(Cell{0, 1}), point_of(Cell{1, 1})});
    click("palette", "+mark");
    click(Cell{3, 0});
    EXPECT_THAT(steps(), ElementsAre("paint g 0 1 1 1", "add mark 3 0"));
    EXPECT_TRUE(eventually([&] { return pixel_at(point_of(Cell{0, 1})) == rgb(0x44891A); }));
    EXPECT_THAT(code().text(), HasSubstr(" = Mark and Target\n"));
}

TEST_F(OwnGameWindow, TypedRulesAreStepsWithTheirErrorsInPlace) {
    code().SetFocus();
    code().go_to_line(first_rule_line + 1);
    xdotool("type nonsense");
    ASSERT_TRUE(
        eventually([&] { return code().AnnotationGetText(first_rule_line).Contains("\"nonsense\""); }));
    EXPECT_EQ(tab().session().label(tab().session().head()),
              fmt::format("Change line {} of the rules", first_rule_line + 1));
    EXPECT_TRUE(eventually([&] { return shows("problems", "Line 35 of the rules"); }));
    for (StepId step = tab().session().head(); step > 0; --step) keys("ctrl+z");
    EXPECT_THAT(code().text(), Not(HasSubstr("nonsense")));
    EXPECT_EQ(code().AnnotationGetText(first_rule_line), "");

    xdotool("type (mine)");
    keys("ctrl+s");
    EXPECT_THAT(read_file(home / "game.txt"), HasSubstr("Crate ]\n(mine)\nWINCONDITIONS"));
}

TEST_F(OwnGameWindow, APlayShowsTheRulesThatFired) {
    keys("F5 Right");
    ASSERT_THAT(steps(), ElementsAre("move right"));
    ASSERT_TRUE(shows("source", "1 rule fired in step 1"));
    EXPECT_NE(code().MarkerGet(first_rule_line - 1), 0);
    click("source", std::string(push_rule));
    EXPECT_THAT(tab().marked(), ElementsAre(Cell{1, 0}));
}

}  // namespace
}  // namespace ludolog::workbench
