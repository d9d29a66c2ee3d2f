#include <csignal>

#include <gmock/gmock.h>
#include <gtk/gtk.h>
#include <wx/msgdlg.h>
#include <wx/slider.h>
#include <wx/spinctrl.h>
#include <wx/testing.h>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/process.hpp"
#include "workbench/app/language_setting.hpp"
#include "workbench/app/preference_file.hpp"
#include "workbench/app/settings_dialog.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

using Files = WindowTest;
using Remembering = WindowTest;

/// Chooses 4 columns, 30% walls and the fastest animation.
class ChangeSettings final : public wxExpectModalBase<SettingsDialog> {
    int OnInvoked(SettingsDialog* dialog) const override {
        dynamic_cast<wxSpinCtrl&>(*dialog->FindWindow("width")).SetValue(4);
        dynamic_cast<wxSpinCtrl&>(*dialog->FindWindow("walls")).SetValue(30);
        auto& slider = dynamic_cast<wxSlider&>(*dialog->FindWindow("speed"));
        slider.SetValue(slider.GetMax());
        wxCommandEvent moved(wxEVT_SLIDER);
        slider.ProcessWindowEvent(moved);
        return wxID_OK;
    }
};

TEST_F(Files, SaveAsThenSaveWriteTheKindThatWasChosen) {
    keys("ctrl+n shift+Right s");
    save_through_dialog("ctrl+s", home / "mine");
    EXPECT_EQ(LevelFile(home / "mine.ludolog").read(0).session->tree().steps(), 2U);
    save_through_dialog("ctrl+shift+s", home / "mine.json");
    keys("shift+Down ctrl+s");
    EXPECT_THAT(read_file(home / "mine.json"), HasSubstr("╶┐#####"));
    save_through_dialog("ctrl+e", home / "mine.png");
    EXPECT_THAT(read_file(home / "mine.png"), StartsWith("\x89PNG"));
    keys("ctrl+w");
    click("home", "recent 0");
    EXPECT_THAT(steps(), SizeIs(3));
}

TEST_F(Files, ALoadedGameOffersThePositionThatWasSaved) {
    play(level_of(puzzle_json));
    click(Cell{0, 0});
    save_through_dialog("ctrl+s", home / "game");
    click(Cell{0, 0});
    keys("ctrl+w");
    click("home", "recent 0");
    EXPECT_EQ(tab().session().head(), 2U);
    click("board", "Go to the saved position");
    EXPECT_EQ(tab().session().head(), 1U);
    EXPECT_FALSE(shows("board", "went on after it was saved"));
}

TEST_F(Files, ALevelsNameInATestPlaySavesTheLevelAsItIsEdited) {
    keys("ctrl+n shift+Right s F5");
    ASSERT_TRUE(tab().document().is_test_play());
    save_through_dialog("ctrl+s", home / "mine.json");
    EXPECT_THAT(read_file(home / "mine.json"), HasSubstr("╶╴#####"));
    EXPECT_EQ(tab().document().mode(), Mode::Edit);
}

TEST_F(Files, AMalformedFileSaysSoAndADamagedJournalOffersRecovery) {
    wxTEST_DIALOG(open("{broken"), wxExpectModal<wxMessageDialog>(wxID_OK));
    EXPECT_EQ(frame->current_page(), nullptr);
    std::string bytes = JournalEncoder(*play_of(puzzle_json, {"lock 0 0", "lock 1 0"})).whole();
    bytes[bytes.find("lock 0 0")] ^= 1;
    wxTEST_DIALOG(open(bytes, "game.ludolog"), wxExpectModal<wxMessageDialog>(wxID_YES));
    EXPECT_THAT(steps(), ElementsAre("lock 0 0", "lock 1 0"));
}

TEST_F(Files, SavingKeepsCommentsWithoutAQuestion) {
    open(fmt::format("// Hard\n{}", puzzle_json));
    tab().player().run({"rotate 0 0 ccw", "rotate 2 1 cw"});
    keys("ctrl+s");
    EXPECT_EQ(read_file(home / "level.json"), fmt::format("// Hard\n{}", solved_json));
}

TEST_F(Files, ALevelGoesBackIntoItsPackWithItsComment) {
    home.put("pack.jsonl", fmt::format("{}\n{} // Easy\n", solved_json, puzzle_json));
    open_level(frame->workspace(), home / "pack.jsonl", 1);
    tab().player().run({"rotate 0 0 ccw", "rotate 2 1 cw"});
    keys("ctrl+w");
    ASSERT_EQ(frame->current_page(), nullptr);
    EXPECT_EQ(read_file(home / "pack.jsonl"), fmt::format("{}\n{} // Easy\n", solved_json, solved_json));
}

TEST_F(Files, APackLevelThatChangesOnDiskIsMergedAtOnce) {
    home.put("pack.jsonl", fmt::format("{}\n{}\n", solved_json, puzzle_json));
    open_level(frame->workspace(), home / "pack.jsonl", 1);
    tab().player().run({"set title Mine"});
    const std::string theirs =
        fmt::format("{}{}{}\n", solved_json, "\n{\"author\": \"Ann\", ", puzzle_json.substr(1));
    home.put("pack.jsonl", theirs);
    ASSERT_TRUE(eventually([&] { return tab().document().level().heading().author == "Ann"; }));
    EXPECT_EQ(read_file(home / "pack.jsonl"), theirs);
    keys("ctrl+s");
    const LevelFile pack(home / "pack.jsonl");
    ASSERT_EQ(pack.size(), 2U);
    EXPECT_EQ(pack.read(1).level->heading(), (Heading{"Mine", "Ann"}));
}

TEST_F(Files, MarkupInATitleOrAFilesNameStaysText) {
    const std::string markup = "<b>A &amp; _B<br> &C %s";
    open(fmt::format("{}{}\", {}", "{\"title\": \"", markup, puzzle_json.substr(1)), markup + ".json");
    EXPECT_TRUE(shows("tabs", markup));
    EXPECT_EQ(gtk_window_get_title(GTK_WINDOW(frame->GetHandle())), markup + " – Ludolog");
    EXPECT_EQ(gtk_entry_get_text(GTK_ENTRY(window("title").GetHandle())), markup);
    gchar* const tip = gtk_widget_get_tooltip_text(
        gtk_notebook_get_tab_label(GTK_NOTEBOOK(window("tabs").GetHandle()), page().GetHandle()));
    EXPECT_THAT(tip, EndsWith(markup + ".json"));
    g_free(tip);
    keys("ctrl+w");
    EXPECT_TRUE(shows("home", markup + ".json"));
}

TEST_F(Files, AFileDroppedOnTheWindowOpens) {
    std::string uri = fmt::format("file://{}\r\n", home.put("dropped.json", puzzle_json).string());
    GtkWidget* source = gtk_window_new(GTK_WINDOW_POPUP);
    gtk_window_move(GTK_WINDOW(source), 0, 700);
    gtk_drag_source_set(source, GDK_BUTTON1_MASK, nullptr, 0, GDK_ACTION_COPY);
    gtk_drag_source_add_uri_targets(source);
    const auto give =
        +[](GtkWidget*, GdkDragContext*, GtkSelectionData* data, guint, guint, std::string* text) {
            gtk_selection_data_set(data, gtk_selection_data_get_target(data), 8,
                                   reinterpret_cast<guchar*>(text->data()), static_cast<int>(text->size()));
        };
    g_signal_connect(source, "drag-data-get", G_CALLBACK(give), &uri);
    gtk_widget_show(source);
    xdotool("mousemove 50 750");
    drag({{50, 750}, {90, 740}, {400, 690}, {600, 660}, {610, 650}});
    EXPECT_TRUE(eventually([&] { return shows("tabs", "dropped.json"); }));
    gtk_widget_destroy(source);
}

TEST_F(Remembering, WorkComesBackAfterTheRealProgramIsKilled) {
    quit();
    const fs::path level = home.put("level.json", puzzle_json);
    const auto in_our_home = [this] {
        ::setenv("XDG_STATE_HOME", (home / "xdg").c_str(), 1);
        ::setenv("XDG_CONFIG_HOME", (home / "xdg").c_str(), 1);
    };
    Process workbench({program("ludolog-workbench"), "--lang=de", level}, {.prepare = in_our_home});
    // The list of recent files is written once the level is open.
    ASSERT_TRUE(eventually([&] { return path_exists(home / "xdg/ludolog/workbench.ini"); }));
    xdotool("search --sync --onlyvisible --class ^Ludolog$ windowfocus --sync");
    keys("d d ctrl+z Right a");
    ASSERT_TRUE(eventually([&] {
        const fs::path store = home / "xdg/ludolog/documents";
        const std::vector<fs::path> files =
            path_exists(store) ? find_level_files(store) : std::vector<fs::path>();
        return std::any_of(files.begin(), files.end(), [](const fs::path& file) {
            return read_file(file).find("rotate 1 0 ccw") != std::string::npos;
        });
    }));
    workbench.signal(SIGKILL);
    workbench.finish();

    fs::rename(home / "xdg/ludolog", home / "state");
    start();
    EXPECT_TRUE(shows("home", "Recovered after a crash"));
    EXPECT_TRUE(shows("home", summary_line({"level.json", home.path().string()})));
    frame->restore_tabs();
    EXPECT_TRUE(eventually([&] { return shows("tabs", "This work was recovered after a crash."); }));
    EXPECT_THAT(steps(), ElementsAre("rotate 0 0 cw", "rotate 0 0 cw", "rotate 1 0 ccw"));
    EXPECT_EQ(tab().session().tree().parent(3), 1U);
}

TEST_F(Remembering, AChosenLanguageComesWithARestartThatKeepsTheWork) {
    frame->restore_tabs();
    open(puzzle_json);
    tab().player().run({"rotate 0 0 cw"});
    wxTEST_DIALOG(frame->choose_language("fr"), wxExpectModal<wxMessageDialog>(wxID_NO));
    EXPECT_EQ(preferred_language(preferences_in(home / "config")).code, "fr");

    bool restarts = false;
    frame->on_restart = [&] { restarts = true; };
    wxTEST_DIALOG(frame->choose_language("pl"), wxExpectModal<wxMessageDialog>(wxID_YES));
    ASSERT_TRUE(restarts);
    quit();
    start();
    frame->restore_tabs();
    EXPECT_EQ(preferred_language(frame->preferences()).code, "pl");
    EXPECT_THAT(steps(), ElementsAre("rotate 0 0 cw"));
}

TEST_F(Remembering, TheRealProgramTakesTheOptionThenThePreference) {
    home.put("xdg/ludolog/workbench.ini", "language=de\n");
    const auto run = [this](const char* option) {
        return Process({program("ludolog-workbench"), option, "--help"},
                       {.prepare = [this] { ::setenv("XDG_CONFIG_HOME", (home / "xdg").c_str(), 1); }})
            .finish();
    };
    EXPECT_THAT(run("--lang=en").out, StartsWith("Usage: "));
    EXPECT_EQ(run("--help").out, run("--lang=de").out);
    EXPECT_NE(run("--help").out, run("--lang=en").out);
    EXPECT_EQ(run("--lang=es").status, 2);
}

TEST_F(Remembering, AnyFileNameSurvivesInRecentFilesAndInTheTabs) {
    frame->restore_tabs();
    std::vector<fs::path> files;
    for (const char* name :
         {"two\nlines\r.json", " spaces .json ", "$HOME %41 ${PATH}.json", "\"quoted\".json\"",
          "back\\slash\\n.json", "\xFF\xFE.json", "tab\t;#=[x].json", "Żółw \u00A0.json"}) {
        open(puzzle_json, name);
        if (files.size() % 2 == 0) tab().player().run({"rotate 0 0 cw"});
        files.push_back(home / name);
    }
    quit();
    start();
    EXPECT_THAT(frame->preferences().recent_files(), ElementsAreArray(files.rbegin(), files.rend()));
    EXPECT_TRUE(shows("home", "two\\u000alines"));
    frame->restore_tabs();
    ASSERT_EQ(frame->workspace().size(), files.size() + 1);
    for (std::size_t index = 0; index < files.size(); ++index)
        EXPECT_EQ(frame->workspace().document_at(index + 1)->document().file().path(), files[index]);
}

TEST_F(Remembering, ThePreferencesOfTheFirstReleaseAreReadAsTheyAre) {
    quit();
    home.put("config/workbench.ini", "theme=2\n[recent]\nfile0=/a/100%20 $HOME.json\nfile1=/a/b\\\\c.json\n");
    for (int run = 0; run < 2; ++run) {
        start();
        EXPECT_THAT(frame->preferences().recent_files(), ElementsAre("/a/100%20 $HOME.json", "/a/b\\c.json"));
        EXPECT_TRUE(theme().look.dark);
        quit();
    }
}

TEST_F(Remembering, ClosingAsksNothingAndKeepsUnsavedWork) {
    keys("ctrl+n shift+Right");
    quit();
    start();
    EXPECT_TRUE(shows("home", "Not saved to a file"));
    keys("Return");
    EXPECT_THAT(steps(), ElementsAre("connect 0 0 1 0"));
}

TEST_F(Remembering, ANewSizeNeedsARestartAndStaysAsItWasIfThatIsDeclined) {
    click("home", "Play floodpipe");
    const std::string before = state_text(tab().session());
    const auto setting = [&](const char* key) {
        return frame->preferences().generator_settings(tab().document().game()).number(key);
    };
    wxTEST_DIALOG(click("toolbar", "Settings"), ChangeSettings(), wxExpectModal<wxMessageDialog>(wxID_NO));
    EXPECT_EQ(state_text(tab().session()), before);
    EXPECT_EQ(setting("width"), 7);
    EXPECT_EQ(setting("walls"), 30);
    EXPECT_EQ(frame->preferences().get(Preferences::animation_speed), Preferences::animation_speed.most);
    wxTEST_DIALOG(click("toolbar", "Settings"), ChangeSettings(), wxExpectModal<wxMessageDialog>(wxID_YES));
    EXPECT_EQ(
        count_characters(Value(tab().session().position(0).fields).find("rows")->as_list("")[0].as_text("")),
        4);
    quit();
    start();
    keys("F2");
    EXPECT_EQ(setting("width"), 4);
}

TEST_F(Remembering, TheLayoutAndTheThemeOutliveARestart) {
    keys("ctrl+n");
    const wxPoint edge = point_of("right edge", "edge");
    drag({edge, edge - wxPoint(60, 0)});
    EXPECT_GT(pixel_at(point_of("history", "step 0") + wxPoint(0, 200)).red, 200);
    keys("alt+v d");
    frame->SetSize(20, 10, 1100, 720);
    ASSERT_TRUE(eventually([&] { return frame->GetRect() == wxRect(20, 10, 1100, 720); }));
    const int width = window("history").GetSize().x;
    EXPECT_GT(width, 340);
    quit();
    start();
    keys("ctrl+n");
    EXPECT_EQ(frame->GetRect(), wxRect(20, 10, 1100, 720));
    EXPECT_EQ(window("history").GetSize().x, width);
    EXPECT_LT(pixel_at(point_of("history", "step 0") + wxPoint(0, 200)).red, 60);
}

}  // namespace
}  // namespace ludolog::workbench
