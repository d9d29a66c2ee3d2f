// Looks for clipped text in the smallest window. LUDOLOG_TEST_LANGUAGE names the language, or "lengthened".

#include <set>

#include <wx/notebook.h>

#include "domain/games/registry.hpp"
#include "persistence/formats/level_file.hpp"
#include "tests/gui/on_screen.hpp"
#include "tests/gui/window_test.hpp"
#include "workbench/app/command_palette.hpp"
#include "workbench/app/conflict_dialog.hpp"
#include "workbench/app/keys_dialog.hpp"
#include "workbench/app/manual_window.hpp"
#include "workbench/app/resize_dialog.hpp"
#include "workbench/app/settings_dialog.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/panels/new_key_dialog.hpp"
#include "workbench/widgets/accordion.hpp"
#include "workbench/widgets/label.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class Clipping : public WindowTest {
protected:
    Clipping() {
        frame->SetClientSize(frame->GetMinSize());
        EXPECT_TRUE(eventually([&] { return frame->GetClientSize().x == frame->GetMinSize().x; }));
    }

    static void settle(const wxWindow& window) {
        // A layout may ask for another.
        await_next_frame(window);
        await_next_frame(window);
    }

    void expect_whole(const std::string& place, const std::vector<std::string>& clipped) {
        for (const std::string& text : clipped) {
            // A row of History is one line, which a name may fill at any width. Its tip has all of it.
            if (text.find("/steps: ") != std::string::npos) continue;
            if (reported_.insert(text).second) ADD_FAILURE() << "Clipped in " << place << " at " << text;
        }
    }

    void look_at(const std::string& place) {
        settle(*frame);
        expect_whole(place, clipped_texts(*frame));
        if (frame->current_page() != nullptr)
            expect_whole(place, clipped_texts(tab().player().draw(theme().look)));
    }

    void look_at(const std::string& place, wxDialog&& dialog) {
        dialog.Show();
        settle(dialog);
        expect_whole(place, clipped_texts(dialog));
        EXPECT_LE(dialog.GetSize().x, wxGetDisplaySize().x) << place;
        dialog.Hide();
    }

private:
    std::set<std::string> reported_;
};

TEST_F(Clipping, IsFoundInALabelAButtonAndAScene) {
    wxDialog dialog(frame, wxID_ANY, "", wxDefaultPosition, {300, 200});
    for (const int width : {40, 200}) {
        auto* label = new Label(&dialog, Label::Kind::Caption);
        label->show(fmt::format("A label in {} pixels", width));
        label->SetSize(0, width / 4, width, 30);
    }
    new wxButton(&dialog, wxID_ANY, "Beyond the edge", {250, 100});
    dialog.Show();
    settle(dialog);
    EXPECT_THAT(clipped_texts(dialog),
                UnorderedElementsAre(EndsWith("in 40 pixels"), EndsWith("Beyond the edge")));
    Scene scene(200, 200);
    scene.write("Too narrow a box", {0, 0, 40, 20}, {});
    scene.write("Too few lines for it", {0, 0, 60, 20}, {.wrapped = true});
    scene.write("Room enough…", {0, 0, 200, 20}, {});
    EXPECT_THAT(clipped_texts(scene), ElementsAre("Too narrow a box", "Too few lines for it"));
}

TEST_F(Clipping, IsNotFoundInALabelThatHasJustChanged) {
    wxDialog dialog(frame, wxID_ANY, "", wxDefaultPosition, {300, 200});
    auto* column = new Column(&dialog);
    auto* label = column->add(new Label(column, Label::Kind::Message), {});
    // Results from the background come at any time. Here one comes whenever the loop is idle.
    std::size_t lines = 0;
    dialog.Bind(wxEVT_IDLE, [&](wxIdleEvent&) {
        label->show_paragraphs(std::vector<std::string>(1 + ++lines % 5, "A result"));
        column->Layout();
    });
    dialog.Show();
    for (int look = 0; look < 5; ++look) {
        settle(dialog);
        EXPECT_THAT(clipped_texts(dialog), IsEmpty());
    }
    EXPECT_GE(lines, 5);
}

TEST_F(Clipping, NotAtHomeInACampaignOrInTheCommonDialogs) {
    EXPECT_EQ(tr("Undo") == "Undo", std::getenv("LUDOLOG_TEST_LANGUAGE") == nullptr);
    Workspace& workspace = frame->workspace();
    open(puzzle_json);
    tab().player().run({"rotate 0 0 ccw"});
    const AnyLevel level = level_of(puzzle_json);
    look_at("conflicts",
            ConflictDialog(frame, "level.json",
                           {{tr("Between them, the two sides have removed every level."), {}, {level}, {}}}));
    look_at("a new key", NewKeyDialog(frame));
    workspace.close(1);
    look_at("Home");
    workspace.show(Story::of_game(*find_game("floodpipe"), source_folder() / "samples"));
    look_at("a story");
    home.put("levels/a.json", puzzle_json);
    home.put("levels/b.json", puzzle_json);
    home.put("levels/c.json",
             R"({"ludolog": 1, "game": "floodpipe", "source": [0, 0], "rows": ["╷┐#", "#└┐"]})");
    open_file(workspace, home / "levels");
    ASSERT_TRUE(
        eventually([&] { return shows("cards", tr("Unwinnable")) && !shows("cards", tr("Judging…")); }));
    look_at("a campaign");
    open_level(workspace, home / "levels/c.json", 0);
    settle(*frame);
    tab().assistant().ask(Goal::Winnable);
    ASSERT_TRUE(eventually([&] { return tab().analysis().verdict() && !tab().assistant().is_searching(); }));
    EXPECT_THAT(tab().assistant().suggestions(), Not(IsEmpty()));
    look_at("suggestions");
    show_manual(*frame);
    settle(window("manual"));
    expect_whole("the manual", clipped_texts(window("manual")));
}

class ClippingOfGame : public Clipping, public WithParamInterface<std::string> {
protected:
    void await_analysis() const {
        EXPECT_TRUE(eventually([&] {
            const BackgroundAnalysis& analysis = tab().analysis();
            return analysis.verdict() && analysis.playtests() &&
                   (analysis.simulation() || !tab().document().game().bots());
        }));
    }

    void look_at_the_editor() {
        await_analysis();
        const std::vector<Tool> tools = tab().player().controls().tools;
        for (const Tool& tool : {tools.back(), tools.front()}) {
            tab().player().pick_tool(tool.id);
            look_at("the editor");
        }
        look_at_each_section();
        tab().player().run({"set author Someone"});
        await_analysis();
        tab().history().compare_with(0);
        look_at("a comparison");
        tab().history().compare_with(std::nullopt);
    }

    /// After the test play, so that there is a playtest.
    void look_at_the_records() {
        switch_mode(frame->workspace(), tab(), Mode::Edit);
        await_analysis();
        auto& records = dynamic_cast<wxNotebook&>(*window("record tabs").GetChildren().front());
        for (std::size_t index = 0; index < records.GetPageCount(); ++index) {
            if (records.GetPage(index)->IsShown()) records.SetSelection(index);
            look_at(fmt::format("record tab {}", index));
        }
    }

    /// A small window has folded some.
    void look_at_each_section() {
        for (wxWindow* child : window("left panel").GetChildren()) {
            auto* section = dynamic_cast<Section*>(child);
            if (section == nullptr || !section->IsShown() || section->body()->IsShown()) continue;
            wxWindow* heading = section->GetChildren().front()->GetChildren().front();
            click(heading->GetScreenPosition() + heading->GetSize() / 2);
            look_at("the section " + section->GetName().utf8_string());
        }
    }

    void look_at_the_dialogs() {
        const Game& game = tab().document().game();
        look_at("settings", SettingsDialog(frame, game, frame->preferences()));
        look_at("keys", KeysDialog(frame, list_keys(frame->menu_commands(), frame->workspace())));
        CommandPalette palette(frame, frame->menu_commands(), &tab());
        dynamic_cast<wxTextCtrl&>(*palette.GetChildren().front()).SetValue(" ");
        look_at("the command palette", std::move(palette));
        if (can_resize(tab())) look_at("resizing", ResizeDialog(frame, tab().session().level(0)));
    }

    void look_at_the_play() {
        switch_mode(frame->workspace(), tab(), Mode::Play);
        look_at("the start of a play");
        look_at_each_section();
        if (page().camera().is_possible()) {
            page().camera().choose_source(home / "no-camera");
            page().camera().set_up();
            look_at("the set-up");
            page().camera().use_mouse();
        }
        if (tab().document().game().opponent()) {
            tab().player().run({"opponent strong"});
        } else {
            tab().player().run(*solution_of(tab().session()));
        }
        look_at("a play");
    }
};

TEST_P(ClippingOfGame, NotInItsEditorItsDialogsOrItsPlay) {
    const fs::path sample = find_level_files(source_folder() / "samples" / GetParam()).front();
    open_level(frame->workspace(), home.put(sample.filename().string(), read_file(sample)), 0);
    look_at_the_editor();
    look_at_the_dialogs();
    look_at_the_play();
    look_at_the_records();
}

INSTANTIATE_TEST_SUITE_P(EachGame, ClippingOfGame, ValuesIn(game_names()));

}  // namespace
}  // namespace ludolog::workbench
