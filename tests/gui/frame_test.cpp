#include <gmock/gmock.h>
#include <gtk/gtk.h>
#include <wx/clipbrd.h>
#include <wx/eventfilter.h>
#include <wx/html/htmlwin.h>
#include <wx/msgdlg.h>
#include <wx/testing.h>

#include "domain/games/registry.hpp"
#include "persistence/system/host.hpp"
#include "tests/gui/on_screen.hpp"
#include "tests/gui/window_test.hpp"
#include "workbench/app/edit_menu.hpp"
#include "workbench/app/manual_page.hpp"
#include "workbench/app/manual_window.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

using Tabs = WindowTest;
using Cards = WindowTest;
using EditMenu = WindowTest;
using Help = WindowTest;

/// A modal dialog's own event loop holds the test's thread, so all of its keys are sent at once.
class InADialog : public WindowTest {
protected:
    /// Says whether `text` was in the dialog when its last key closed it.
    bool keys_show(const std::string& names, std::string_view text) {
        bool was_shown = false;
        const auto look = [&](wxKeyEvent& event) {
            auto* dialog =
                dynamic_cast<wxDialog*>(wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())));
            if (dialog != nullptr) was_shown = is_on_screen(*dialog, text);
        };
        const Watch watch(look);
        keys(names);
        take_keyboard();
        return was_shown;
    }

private:
    struct Watch final : wxEventFilter {
        explicit Watch(std::function<void(wxKeyEvent&)> look) : on_key(std::move(look)) {
            wxEvtHandler::AddFilter(this);
        }
        ~Watch() override { wxEvtHandler::RemoveFilter(this); }

        int FilterEvent(wxEvent& event) override {
            if (event.GetEventType() == wxEVT_CHAR_HOOK) on_key(dynamic_cast<wxKeyEvent&>(event));
            return Event_Skip;
        }

        std::function<void(wxKeyEvent&)> on_key;
    };
};

std::string name_of_focus() {
    return wxWindow::FindFocus() == nullptr ? "" : from_wx(wxWindow::FindFocus()->GetName());
}

TEST_F(Tabs, AClickChoosesOneAndItsButtonClosesIt) {
    open(puzzle_json, "first.json");
    open(solved_json, "second.json");
    click("tabs", "first.json");
    EXPECT_EQ(frame->workspace().current(), 1U);
    EXPECT_EQ(name_of_focus(), "canvas");
    click("tabs", "Close second.json");
    ASSERT_EQ(frame->workspace().size(), 2U);
    EXPECT_EQ(tab().document().journals().name(), "first.json");
}

TEST_F(Tabs, TheArrowsGoFromOneToTheNext) {
    open(puzzle_json, "first.json");
    open(solved_json, "second.json");
    window("tabs").SetFocus();
    keys("Left Left");
    EXPECT_EQ(frame->workspace().current(), 0U);
    keys("Right");
    EXPECT_EQ(frame->workspace().current(), 1U);
}

TEST_F(Tabs, TheCurrentOneCanBeReadAmongMany) {
    for (int count = 0; count < 9; ++count) edit_level(frame->workspace(), find_game("treasure")->blank());
    open(puzzle_json, "the last of many.json");
    const wxRect label = rect_of("tabs", "the last of many.json");
    EXPECT_GT(label.width, 100);
    EXPECT_TRUE(frame->GetScreenRect().Contains(label));
}

TEST_F(Cards, HomeIsWorkedByKeyboard) {
    EXPECT_EQ(name_of_focus(), "Play floodpipe");
    keys("Right");
    EXPECT_EQ(name_of_focus(), "Create floodpipe");
    keys("Tab Tab Tab");
    EXPECT_EQ(name_of_focus(), "Play magnets");
    keys("Tab Tab");
    EXPECT_EQ(name_of_focus(), "Levels magnets");
    keys("Return Tab Tab Tab");
    EXPECT_EQ(name_of_focus(), "level 0");
    keys("Tab space");
    EXPECT_EQ(tab().document().mode(), Mode::Edit);
    EXPECT_EQ(tab().document().journals().name(), "Mind the gap");
}

TEST_F(Cards, HomeIsFoundAsItWasLeft) {
    const wxRect at_first = rect_of("home", "sample 0");
    xdotool("mousemove 40 400 click --repeat 5 5");
    const wxRect scrolled = rect_of("home", "sample 0");
    ASSERT_LT(scrolled.y, at_first.y - 200);
    keys("ctrl+n alt+Home");
    EXPECT_EQ(rect_of("home", "sample 0"), scrolled);
    EXPECT_EQ(name_of_focus(), "Play floodpipe");
    keys("ctrl+Next");
    click("tabs", "Home");
    EXPECT_EQ(rect_of("home", "sample 0"), scrolled);
}

TEST_F(Cards, WorkIsDiscardedOnlyWithConsent) {
    keys("ctrl+n shift+Right ctrl+w");
    wxTEST_DIALOG(click("home", "Discard 0"), wxExpectModal<wxMessageDialog>(wxID_NO));
    EXPECT_TRUE(shows("home", "Not saved to a file"));
    wxTEST_DIALOG(click("home", "Discard 0"), wxExpectModal<wxMessageDialog>(wxID_YES));
    EXPECT_FALSE(shows("home", "Not saved to a file"));
    EXPECT_EQ(name_of_focus(), "Play floodpipe");
}

TEST_F(Cards, EveryButtonSaysWhatItActsOn) {
    for (const char* name :
         {"Play: FloodPipe", "Settings: Mahjong", "Edit a copy: Mind the gap", "Mind the gap"})
        EXPECT_TRUE(find_on_screen(window("home"), name)) << name;
}

TEST_F(Cards, ALongPackHasControlsOnlyForWhatIsInSight) {
    std::string pack;
    for (int number = 1; number <= 20'000; ++number)
        pack += fmt::format("{}\"title\": \"No. {}\", {}\n", "{", number, puzzle_json.substr(1));
    open(pack, "pack.jsonl");
    dynamic_cast<wxScrollHelper&>(window("cards")).Scroll(0, 1'000'000);
    ASSERT_TRUE(eventually([&] { return shows("cards", "No. 20000"); }));
    EXPECT_LT(window("cards").GetChildren().size(), 50U);
    click("cards", "level 19999");
    EXPECT_EQ(tab().document().journals().name(), "No. 20000");
}

TEST_F(Cards, TheKeyboardFollowsALevelThatItMoves) {
    open(fmt::format("{}\n{}\n{}\n", solved_json, puzzle_json, puzzle_json), "pack.jsonl");
    window("Move later 0").SetFocus();
    keys("space");
    keys("space");
    EXPECT_EQ(read_file(home / "pack.jsonl"),
              fmt::format("{}\n{}\n{}\n", puzzle_json, puzzle_json, solved_json));
    EXPECT_EQ(name_of_focus(), "level 2");
}

TEST_F(EditMenu, WhatIsCutInOneDocumentIsPastedInAnother) {
    open(solved_json);
    keys("ctrl+a ctrl+x");
    ASSERT_THAT(steps(), SizeIs(1));
    keys("ctrl+n ctrl+v");
    EXPECT_THAT(steps(), IsEmpty());
    click(Cell{3, 3});
    EXPECT_THAT(steps(), SizeIs(1));
    EXPECT_THAT(state_text(tab().session()), HasSubstr("└╴"));
}

TEST_F(EditMenu, OtherTextIsRefused) {
    open(solved_json);
    wxTheClipboard->Open();
    wxTheClipboard->SetData(new wxTextDataObject("Dear Ann"));
    wxTheClipboard->Close();
    keys("ctrl+v");
    EXPECT_EQ(tab().status().content().value().tone, Tone::Bad);
    EXPECT_THAT(steps(), IsEmpty());
}

TEST_F(EditMenu, TheContextMenuOffersWhatCanBeDone) {
    open(solved_json);
    const std::unique_ptr<wxMenu> menu = make_context_menu(tab());
    EXPECT_FALSE(menu->IsEnabled(menu->FindItem("Copy")));
    menu->SendEvent(menu->FindItem("Flip Horizontally"));
    EXPECT_THAT(steps(), ElementsAre(StartsWith("flip")));
}

TEST_F(InADialog, ResizeWarnsOfWhatItWouldCutOff) {
    open(R"({"ludolog": 1, "game": "magnets", "rows": [".....", ".....", ".....", "S...T", "#####"]})");
    EXPECT_TRUE(keys_show("alt+e z alt+w ctrl+a 4 Tab space Escape", "5 pieces are cut off."));
    EXPECT_THAT(steps(), IsEmpty());
    EXPECT_TRUE(keys_show("alt+e z alt+w ctrl+a 4 Return", "Nothing is cut off."));
    EXPECT_THAT(steps(), ElementsAre(StartsWith("resize 5 4")));
}

TEST_F(InADialog, ThePaletteRunsAMenusItemOrATypedCommandAndShowsARefusal) {
    EXPECT_TRUE(keys_show("ctrl+shift+p n e w space m a g Return", "New Level of"));
    EXPECT_EQ(&tab().document().game(), find_game("magnets"));
    open(puzzle_json);
    EXPECT_TRUE(
        keys_show("ctrl+shift+p r o t a Return 2 space 0 space c w Return Escape", "Walls do not turn."));
    EXPECT_FALSE(keys_show("ctrl+shift+p r o t a Return 0 space 0 space c w Return", "Walls do not turn."));
    EXPECT_THAT(steps(), ElementsAre("rotate 0 0 cw"));
}

TEST_F(InADialog, TheListOfKeysHasTheMenusAndTheEditors) {
    EXPECT_TRUE(keys_show("ctrl+slash Escape", "Ctrl+Shift+PCommand Palette"));
    EXPECT_TRUE(keys_show("ctrl+slash Escape", "Shift+MMirror"));
}

TEST_F(Help, TheManualOpensInItsOwnWindowAndItsLinksLeadOn) {
    keys("F1");
    auto& text = dynamic_cast<wxHtmlWindow&>(window("manual text"));
    EXPECT_THAT(from_wx(text.ToText()), AllOf(HasSubstr("Ludolog"), Not(HasSubstr("](docs/"))));
    text.OnLinkClicked(wxHtmlLinkInfo("docs/journal.md#faults"));
    ASSERT_TRUE(eventually([&] { return text.ToText().Strip(wxString::leading).StartsWith("Journal"); }));
    EXPECT_GT(text.GetViewStart().y, 0);
    click("manual", "Back");
    EXPECT_TRUE(text.ToText().Strip(wxString::leading).StartsWith("Ludolog"));
    click("manual", "Workbench");
    EXPECT_TRUE(text.ToText().Strip(wxString::leading).StartsWith("Workbench"));
    const std::size_t windows = wxTopLevelWindows.size();
    show_manual(*frame);
    EXPECT_EQ(wxTopLevelWindows.size(), windows);
}

TEST_F(Help, TheContentsHaveEveryPage) {
    std::vector<fs::path> listed;
    for (const ManualPage& page : manual_contents(manual_folder())) listed.push_back(page.path);
    for (const fs::directory_entry& file : fs::directory_iterator(manual_folder() / "docs")) {
        if (file.path().extension() != ".md") continue;
        EXPECT_THAT(listed, Contains(file.path()));
    }
}

}  // namespace
}  // namespace ludolog::workbench
