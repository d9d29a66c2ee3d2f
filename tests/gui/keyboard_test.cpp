#include <gmock/gmock.h>
#include <gtk/gtk.h>
#include <wx/textctrl.h>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/process.hpp"
#include "workbench/room/projector_window.hpp"
#include "workbench/widgets/keys.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;

/// The X server's codes, by what a US keyboard has there.
enum Code {
    Digit1 = 10,
    Digit6 = 15,
    Digit0 = 19,
    Q = 24,
    W = 25,
    Y = 29,
    A = 38,
    S = 39,
    D = 40,
    F = 41,
    H = 43,
    Z = 52,
    X = 53,
    C = 54,
    V = 55,
    CapsLock = 66,
    NumLock = 77,
    Keypad6 = 85,
    KeypadPlus = 86,
    Keypad2 = 88,
    Keypad3 = 89,
};

class KeyboardLayouts : public WindowTest {
protected:
    void TearDown() override { use_layouts("us"); }

    /// Caps Lock goes on to the next of several.
    void use_layouts(const std::string& names) {
        const test::Finished set =
            test::Process({"setxkbmap", "-layout", names, "-option", "", "-option", "grp:caps_toggle"}, {})
                .finish();
        ASSERT_EQ(set.status, 0) << set.err;
        xdotool("key shift");
    }

    void press(std::initializer_list<int> codes, const std::string& held = "") {
        std::string names;
        for (const int code : codes) names += fmt::format("{}{}{}", names.empty() ? "" : " ", held, code);
        keys(names);
    }

    int cell_width() const { return point_of(Cell{1, 0}).x - point_of(Cell{0, 0}).x; }
};

TEST_F(KeyboardLayouts, TheToolKeysWorkOnFrenchAndCzechOnesAndOnTheKeypad) {
    edit_level(frame->workspace(), find_game("magnets")->blank());
    const std::vector<Tool> tools = tab().player().controls().tools;
    for (const char* layout : {"fr", "cz", "ru"}) {
        use_layouts(layout);
        for (int index = 8; index >= 0; --index) {
            press({Digit1 + index}, index == 4 ? "shift+" : "");
            EXPECT_EQ(tab().player().tool(), tools.at(static_cast<std::size_t>(index)).id) << layout;
        }
    }
    press({NumLock, Keypad3, NumLock});
    EXPECT_EQ(tab().player().tool(), tools[2].id);
}

TEST_F(KeyboardLayouts, WithoutNumLockTheKeypadHasArrows) {
    play(test::generated("treasure", 1));
    press({Keypad6, Keypad2});
    EXPECT_THAT(steps(), ElementsAre("move right", "move down"));
}

TEST_F(KeyboardLayouts, LettersAndTheMenusShortcutsWorkOnRussianAndGreekOnes) {
    for (const char* layout : {"ru", "gr", "il", "ru,us"}) {
        SCOPED_TRACE(layout);
        use_layouts(layout);
        play(test::generated("treasure", 1));
        press({D, S, W, H});
        EXPECT_THAT(steps(), ElementsAre("move right", "move down", "move up", "hint"));
        press({Z, Z, Y}, "ctrl+");
        EXPECT_EQ(tab().session().head(), 2U);
        press({Z}, "ctrl+shift+");
        EXPECT_EQ(tab().session().head(), 3U);
    }
    press({CapsLock, A, CapsLock});
    EXPECT_EQ(steps().back(), "move left");
}

TEST_F(KeyboardLayouts, ALatinOneKeepsItsOwnLettersAlsoBesideARussianOne) {
    for (const char* layout : {"fr", "ru,fr"}) {
        SCOPED_TRACE(layout);
        use_layouts(layout);
        play(test::generated("treasure", 1));
        press({D, S, Z, Q});
        EXPECT_THAT(steps(), ElementsAre("move right", "move down", "move up", "move left"));
        press({W}, "ctrl+");
        EXPECT_EQ(tab().session().head(), 3U);
    }
}

TEST_F(KeyboardLayouts, TheZoomKeysWorkWhereTheyShareAKeyWithADigit) {
    edit_level(frame->workspace(), find_game("magnets")->blank());
    use_layouts("fr");
    const int fitted = cell_width();
    press({KeypadPlus, KeypadPlus}, "ctrl+");
    const int large = cell_width();
    press({Digit6}, "ctrl+");
    EXPECT_THAT(cell_width(), AllOf(Gt(fitted), Lt(large)));
    press({Digit0}, "ctrl+");
    EXPECT_EQ(cell_width(), fitted);
}

TEST_F(KeyboardLayouts, TheClipboardWorksOnTheBoardAndInATextField) {
    for (const auto& [layout, letters] : {std::pair{"ru", "фы"}, {"gr", "ασ"}}) {
        SCOPED_TRACE(layout);
        use_layouts(layout);
        edit_level(frame->workspace(), find_game("magnets")->blank());
        press({A, C, X, V}, "ctrl+");
        keys("space");
        EXPECT_THAT(steps(), ElementsAre(StartsWith("delete"), StartsWith("stamp")));

        auto& title = dynamic_cast<wxTextCtrl&>(window("title"));
        title.SetFocus();
        press({A}, "ctrl+");
        press({A, S});
        press({A, X, V, V}, "ctrl+");
        EXPECT_EQ(title.GetValue().utf8_string(), fmt::format("{}{}", letters, letters));
    }
}

TEST_F(KeyboardLayouts, TheProjectorsWindowPassesThemOn) {
    use_layouts("gr");
    std::u32string passed;
    const auto note = [&](wxKeyEvent& key) { passed += key_press_of(key).value_or(KeyPress{}).character; };
    const ProjectorWindow projector(1.5, std::nullopt, {note, [] {}, [] {}});
    wxWindow& screen = *wxWindow::FindWindowByName("projector");
    ASSERT_TRUE(eventually([&] { return gtk_widget_get_mapped(screen.GetHandle()) != 0; }));
    gdk_window_focus(gtk_widget_get_window(screen.GetParent()->GetHandle()), GDK_CURRENT_TIME);
    screen.SetFocus();
    press({S, H, Digit1});
    EXPECT_EQ(passed, U"sh1");
}

TEST_F(KeyboardLayouts, AltOpensAMenu) {
    use_layouts("ru");
    press({F}, "alt+");
    EXPECT_TRUE(GTK_IS_MENU(gtk_grab_get_current()));
    keys("Escape");
}

}  // namespace
}  // namespace ludolog::workbench
