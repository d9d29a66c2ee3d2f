#include <gmock/gmock.h>
#include <gtk/gtk.h>
#include <wx/clipbrd.h>
#include <wx/testing.h>

#include "domain/games/registry.hpp"
#include "tests/gui/on_screen.hpp"
#include "tests/gui/window_test.hpp"
#include "workbench/panels/new_key_dialog.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class PageControls : public WindowTest {
protected:
    static std::string copied_text() {
        const wxClipboardLocker clipboard;
        wxTextDataObject text;
        return wxTheClipboard->GetData(text) ? text.GetText().utf8_string() : "";
    }

    bool is_on(const char* name) const {
        return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(window(name).GetHandle())) != 0;
    }

    bool is_wholly_in_sight(const char* part, const std::string& label) const {
        const wxRect rect = rect_of(part, label);
        return visible_area_around(window(part), label).Contains(rect);
    }

    /// Counts the menus that pop up, and closes them. From a timer, since a menu holds this thread.
    int menus_opened_by(const std::function<void()>& gesture) {
        int count = 0;
        const auto close = +[](gpointer counted) {
            if (GtkWidget* menu = gtk_grab_get_current(); GTK_IS_MENU(menu)) {
                ++*static_cast<int*>(counted);
                gtk_menu_shell_cancel(GTK_MENU_SHELL(menu));
            }
            return G_SOURCE_CONTINUE;
        };
        const guint timer = g_timeout_add(100, close, &count);
        gesture();
        g_source_remove(timer);
        return count;
    }
};

class TypeNewKey final : public wxExpectModalBase<NewKeyDialog> {
    int OnInvoked(NewKeyDialog* dialog) const override {
        dynamic_cast<wxTextCtrl&>(*dialog->FindWindow("Name")).SetValue("par & time");
        EXPECT_FALSE(dialog->FindWindow(wxID_OK)->IsEnabled());
        dynamic_cast<wxTextCtrl&>(*dialog->FindWindow("Value")).SetValue("30");
        EXPECT_TRUE(dialog->FindWindow(wxID_OK)->IsEnabled());
        return wxID_OK;
    }
};

TEST_F(PageControls, OptionsAreChosenAboveTheBoardAndStayThereWhenItIsZoomed) {
    edit_level(frame->workspace(), find_game("magnets")->blank());
    click("palette", "cube");
    click("options", "Line");
    click("options", "Across");
    drag({point_of({1, 2}), point_of({3, 2})});
    EXPECT_THAT(steps(), ElementsAre(StartsWith("mirror horizontal ")));
    EXPECT_TRUE(shows("toolbar", "(3, 2)"));
    const wxRect line = rect_of("options", "Line");
    keys("ctrl+plus ctrl+plus");
    EXPECT_EQ(rect_of("options", "Line"), line);
}

TEST_F(PageControls, ThePaletteFollowsAToolThatIsPickedFromTheBoard) {
    edit_level(frame->workspace(), find_game("magnets")->blank());
    tab().player().run({"put 2 2 spike", "put 4 2 cloud"});
    click(Cell{2, 2}, 2);
    EXPECT_TRUE(is_on("spike"));
    const wxPoint cloud = point_of({4, 2});
    xdotool(fmt::format("mousemove {} {} keydown alt click 1 keyup alt", cloud.x, cloud.y));
    EXPECT_TRUE(is_on("cloud"));
    EXPECT_FALSE(is_on("spike"));
    EXPECT_THAT(steps(), SizeIs(2));
}

TEST_F(PageControls, TheContextMenuOpensWhereTheRightButtonIsFreeAndAlwaysByKey) {
    open(puzzle_json);
    EXPECT_EQ(menus_opened_by([&] { click(Cell{0, 0}, 3); }), 0);
    EXPECT_EQ(menus_opened_by([&] { keys("Menu"); }), 1);
    EXPECT_EQ(menus_opened_by([&] { keys("shift+F10"); }), 1);
    click("palette", "select");
    EXPECT_EQ(menus_opened_by([&] { click(Cell{0, 0}, 3); }), 1);
    EXPECT_THAT(steps(), ElementsAre("rotate 0 0 cw"));
    keys("F5");
    EXPECT_EQ(menus_opened_by([&] { keys("Menu"); }), 0);
}

TEST_F(PageControls, MessagesAreCopiedAsTheyRead) {
    open("3x2:1d4070", "board.net");
    keys("ctrl+a");
    tab().status().warn("<b>A &amp; _B</b>");
    click("board", "<b>A &amp; _B</b>");
    keys("ctrl+a ctrl+c");
    EXPECT_EQ(copied_text(), "<b>A &amp; _B</b>");

    ASSERT_TRUE(eventually([&] { return shows("problems", "does not fit"); }));
    const std::string problem = tab().analysis().verdict()->diagnostics.front().message;
    click("problems", problem);
    keys("ctrl+c");
    EXPECT_EQ(copied_text(), problem);
}

TEST_F(PageControls, ADesignersKeyIsAddedChangedAndRemoved) {
    open(puzzle_json);
    wxTEST_DIALOG(click("properties", "Add Key…"), TypeNewKey());
    take_keyboard();
    click("properties", R"(key "par & time")");
    EXPECT_TRUE(shows("properties", "par & time"));
    keys("ctrl+a 4 5 Return ctrl+a BackSpace Return");
    EXPECT_THAT(steps(), ElementsAre(R"(set key "par & time" 30)", R"(set key "par & time" 45)",
                                     StartsWith(R"(set key "par & time")")));
    EXPECT_FALSE(shows("properties", "par & time"));
    EXPECT_TRUE(page().board().HasFocus());
}

TEST_F(PageControls, EachSidePanelFoldsAndF9BringsBothBack) {
    open(puzzle_json);
    const int between_both = rect_of("board", "canvas").width;
    click("toolbar", "Left panel");
    EXPECT_FALSE(window("palette").IsShownOnScreen());
    EXPECT_TRUE(window("history").IsShownOnScreen());
    click("toolbar", "Right panel");
    EXPECT_EQ(rect_of("board", "canvas").width, page().GetSize().x);
    keys("F9");
    EXPECT_EQ(rect_of("board", "canvas").width, between_both);

    click("properties", "Properties");
    EXPECT_FALSE(window("title").IsShownOnScreen());
    click("properties", "Properties");
    EXPECT_TRUE(window("title").IsShownOnScreen());
}

TEST_F(PageControls, ASmallScreenShowsEveryToolPropertyAndHeading) {
    open(puzzle_json);
    // What a title bar leaves of 720.
    frame->SetSize(0, 0, 1280, 690);
    ASSERT_TRUE(eventually([&] { return page().GetSize().y < 690; }));
    for (const Game* game : games()) {
        SCOPED_TRACE(game->info().title);
        edit_level(frame->workspace(), game->blank());
        for (const Tool& tool : tab().player().controls().tools)
            EXPECT_TRUE(is_wholly_in_sight("left panel", tool.id)) << tool.id;
        EXPECT_TRUE(is_wholly_in_sight("left panel", "How to edit"));
        EXPECT_TRUE(is_wholly_in_sight("left panel", "Properties"));
        // A palette that comes from a game's text may be of any length, so the form has to be asked for.
        if (game->source() && window("title").IsShownOnScreen()) click("left panel", "Properties");
        // A deck's title gives way to its selected card.
        if (!window("title").IsShownOnScreen()) click("left panel", "Properties");
        for (const Property& property : game->properties(game->blank()))
            EXPECT_TRUE(is_wholly_in_sight("properties", property.key)) << property.key;
    }
}

TEST_F(PageControls, AStepMakesNoControlAnew) {
    open(puzzle_json);
    const auto step_and_wait = [&](const std::string& command) {
        tab().player().run({command});
        ASSERT_TRUE(eventually([&] { return shows("problems", "Show solution"); }));
    };
    step_and_wait("rotate 0 0 cw");
    int made = 0;
    page().Bind(wxEVT_CREATE, [&](wxWindowCreateEvent&) { ++made; });
    for (const char* command : {"rotate 0 0 cw", "set title A", "undo"}) step_and_wait(command);
    EXPECT_EQ(made, 0);
    tab().player().run({"set key music calm"});
    EXPECT_TRUE(eventually([&] { return made > 0; }));
    quit();
}

}  // namespace
}  // namespace ludolog::workbench
