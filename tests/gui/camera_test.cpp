#include <gmock/gmock.h>
#include <gtk/gtk.h>
#include <opencv2/videoio.hpp>
#include <wx/button.h>

#include "domain/core/text.hpp"
#include "persistence/system/replacement.hpp"
#include "tests/camera/studio.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/process.hpp"
#include "workbench/camera/photo.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;
using magnets::Magnet;

bool is_enabled_in(const wxWindow& window, const std::string& label) {
    const bool is_it = dynamic_cast<const wxButton*>(&window) != nullptr &&
                       g_strcmp0(gtk_button_get_label(GTK_BUTTON(window.GetHandle())), label.c_str()) == 0;
    if (is_it) return window.IsEnabled();
    return std::any_of(window.GetChildren().begin(), window.GetChildren().end(),
                       [&](const wxWindow* child) { return is_enabled_in(*child, label); });
}

class BeforeACamera : public WindowTest {
protected:
    camera::Image chevrons() const { return studio.photograph(studio.calibration_picture()); }
    camera::Image board() const { return studio.photograph(projected(*story_play(1))); }

    void open_story(const fs::path& source) {
        frame->preferences().set_text("camera/source", source.string());
        click("home", "Levels magnets");
        click("story", "Story");
    }
    void start_game() {
        ASSERT_TRUE(eventually([&] { return shows("set-up", "sees both chevrons"); }));
        click("set-up", "Start");
    }
    bool can_click_start() const { return is_enabled_in(window("set-up"), "Start"); }
    Commands changes() const {
        Commands all = steps();
        std::erase_if(all, [](const std::string& command) { return command.starts_with("run"); });
        return all;
    }
    static wxWindow* projector() { return wxWindow::FindWindowByName("projector"); }
    /// What the screen has at a point of the projector's picture.
    static Colour projected_at(double x, double y) {
        const wxRect area = projector()->GetScreenRect();
        return pixel_at(area.GetPosition() + wxPoint(wxRealPoint(x * area.width, y * area.height)));
    }

    Studio studio{.frame = {640, 360}};
};

TEST_F(BeforeACamera, ALevelIsWonFromAVideoAndReplaysWithoutIt) {
    {
        cv::VideoWriter video((home / "room.avi").string(), cv::CAP_OPENCV_MJPEG,
                              cv::VideoWriter::fourcc('M', 'J', 'P', 'G'), 20, studio.frame);
        const auto hold = [&](const camera::Image& picture) {
            for (int count = 0; count < 10; ++count) video.write(picture);
        };
        hold(studio.moved({0.25, 0}).photograph(studio.calibration_picture()));
        hold(chevrons());
        hold(board());
        studio.arm = Point{7.4, 6.3};
        hold(board());
        studio.arm.reset();
        studio.tokens = {token_of({{7, 6}, Magnet::Green}), token_of({{3, 7}, Magnet::Red})};
        hold(board());
    }
    open_story(home / "room.avi");
    EXPECT_TRUE(eventually([&] { return projected_at(0.1, 0.1) == rgb(0xFF0000); }));
    EXPECT_EQ(projected_at(0.5, 0.5), rgb(0xFFFFFF));
    start_game();
    EXPECT_TRUE(eventually([&] { return shows("board", "A crossed magnet is ignored"); }));
    ASSERT_TRUE(eventually([&] { return shows("board", "Next level"); }));
    EXPECT_THAT(changes(), ElementsAre("place 7 6 green"));
    const fs::path journal = home / "won.ludolog";
    ASSERT_TRUE(tab().document().file().save_as(journal, *find_format("journal")));
    EXPECT_THAT(Process({program("ludolog"), "replay", journal, "--json"}, {}).finish().out,
                HasSubstr(R"("status": "won")"));
    EXPECT_LT(fs::file_size(journal), 4000U);

    keys("Return");
    EXPECT_EQ(tab().document().journals().name(), "Take a leap");
    EXPECT_TRUE(page().camera().is_watching());
    // The green magnet of the last level is still there, and is seen before the runner sets off.
    ASSERT_TRUE(eventually([&] { return tab().player().clock().is_running; }));
    EXPECT_TRUE(shows("board", "A crossed magnet is ignored"));
    keys("ctrl+w");
    EXPECT_EQ(projector(), nullptr);
}

TEST_F(BeforeACamera, TheRunnerWaitsForThePlayersUnlessThatIsSwitchedOff) {
    home.put("room/0.png", camera::encode_png(chevrons()));
    home.put("room/1.png", camera::encode_png(board()));
    open_story(home / "room");
    start_game();
    ASSERT_TRUE(eventually([&] { return shows("board", "The runner waits"); }));
    EXPECT_THAT(steps(), IsEmpty());
    keys("Return");
    const auto has_died = [&](const char* times) {
        return tab().player().position().summary.starts_with(times);
    };
    ASSERT_TRUE(eventually([&] { return has_died("1 death") && shows("board", "The runner waits"); }));
    click("toolbar", "Camera");
    click("set-up", "Non-stop");
    click("set-up", "Start");
    EXPECT_TRUE(eventually([&] { return has_died("2 deaths"); }));
    EXPECT_FALSE(page().camera().is_waiting());
    EXPECT_FALSE(CameraPreferences(frame->preferences()).waits_for_players);
}

TEST_F(BeforeACamera, TheGameWaitsUntilItIsClearWhichWayUpTheCameraIs) {
    studio.orientation = {.flips_x = true, .flips_y = true};
    home.put("room/0.png", camera::encode_png(chevrons()));
    studio.tokens = {token_of({{9, 2}, Magnet::Green})};
    const auto from_now_on = [&](const camera::Image& picture) {
        const std::string bytes = camera::encode_png(picture);
        for (int second = 1; second < 90; ++second)
            replace_file(home / fmt::format("room/{}.png", second), bytes);
    };
    Scene blank(16, 9);
    blank.fill(Path::rectangle(blank.box()), rgb(0xFFFFFF));
    from_now_on(studio.photograph(blank));
    open_story(home / "room");
    start_game();
    ASSERT_TRUE(eventually([&] { return shows("board", "which way up"); }));
    EXPECT_THAT(steps(), IsEmpty());
    from_now_on(board());
    ASSERT_TRUE(eventually([&] { return tab().player().clock().is_running; }));
    EXPECT_THAT(changes(), ElementsAre("place 9 2 green"));
}

TEST_F(BeforeACamera, WithoutOneStartIsOffAndTheMouseIsRemembered) {
    open_story(home / "gone.avi");
    ASSERT_TRUE(eventually([&] { return shows("set-up", "There is no video"); }));
    EXPECT_FALSE(can_click_start());
    keys("Return");
    click("set-up", "Play with the mouse");
    EXPECT_EQ(projector(), nullptr);
    click(Cell{7, 6});
    EXPECT_THAT(steps(), ElementsAre("place 7 6 green"));
    quit();
    start();
    open_story(home / "gone.avi");
    EXPECT_FALSE(page().camera().is_setting_up());
    click("toolbar", "Camera");
    EXPECT_TRUE(page().camera().is_setting_up());
    home.put("room/1.png", camera::encode_png(chevrons()));
    page().camera().choose_source(home / "room");
    EXPECT_TRUE(eventually([&] { return can_click_start(); }));
    EXPECT_NE(projector(), nullptr);
}

TEST_F(BeforeACamera, AKnockPausesTheGameUntilThePictureIsFoundAgain) {
    home.put("room/0.png", camera::encode_png(chevrons()));
    studio.tokens = {token_of({{9, 2}, Magnet::Green})};
    const std::string before = camera::encode_png(board());
    studio = studio.moved({0.04, 0.03});
    const std::string knocked = camera::encode_png(board());
    for (int second = 1; second < 90; ++second) home.put(fmt::format("room/{}.png", second), before);
    // Each picture is read when its turn comes, so the rest of the film can be changed while it runs.
    const auto from_now_on = [&](const std::string& picture) {
        for (int second = 1; second < 90; ++second)
            replace_file(home / fmt::format("room/{}.png", second), picture);
    };
    open_story(home / "room");
    start_game();
    ASSERT_TRUE(eventually([&] { return tab().player().clock().is_running; }));
    EXPECT_EQ(steps().front(), "place 9 2 green");

    from_now_on(knocked);
    ASSERT_TRUE(eventually([&] { return shows("board", "out of line"); }));
    keys("space");
    EXPECT_FALSE(tab().player().clock().is_running);
    EXPECT_EQ(projected_at(0.1, 0.1), rgb(0xFF0000));
    from_now_on("no picture");
    ASSERT_TRUE(eventually([&] { return shows("board", "is not a picture"); }));
    from_now_on(camera::encode_png(chevrons()));
    ASSERT_TRUE(eventually([&] { return page().camera().trouble().empty(); }));
    from_now_on(knocked);
    ASSERT_TRUE(eventually([&] { return tab().player().clock().is_running; }));
    EXPECT_THAT(changes(), ElementsAre("place 9 2 green"));

    // Neither the pointer nor going back fights the board.
    click(Cell{4, 2});
    keys("Right Up Return");
    EXPECT_TRUE(tab().player().clock().is_running);
    keys("space");
    tab().go_to(0);
    keys("1 1 1 1 1 1");
    EXPECT_EQ(tab().session().head(), 0U);
    keys("space");
    EXPECT_TRUE(eventually([&] { return changes() == Commands(2, "place 9 2 green"); }));
}

TEST_F(BeforeACamera, AShadeIsTaughtAndTheGameStartedByKeyboard) {
    studio.tokens = {{{8, 4.5}, rgb(0xA040B4), 0.8}};
    home.put("room/1.png", camera::encode_png(chevrons()));
    open_story(home / "room");
    ASSERT_TRUE(eventually([&] { return can_click_start(); }));
    take_keyboard();
    keys("Tab space");
    ASSERT_TRUE(shows("set-up", "is to count as red"));
    keys("Right Left Return");
    EXPECT_TRUE(shows("set-up", "now counts as red"));
    keys("Return");
    EXPECT_TRUE(page().camera().is_watching());
}

TEST_F(BeforeACamera, AShadeIsTaughtWithAClickAndKept) {
    studio.tokens = {{{8, 4.5}, rgb(0xA040B4), 0.4}};
    home.put("room/1.png", camera::encode_png(chevrons()));
    open_story(home / "room");
    ASSERT_TRUE(eventually([&] { return can_click_start(); }));
    click("set-up", "blue");
    const wxRect preview = rect_of("set-up", "preview");
    const cv::Point pixel = studio.pixel_of({0.5, 0.5}) * preview.width / studio.frame.width;
    click(preview.GetPosition() + wxPoint(pixel.x, pixel.y));
    EXPECT_TRUE(shows("set-up", "now counts as blue"));
    const camera::Shades taught = CameraPreferences(frame->preferences()).shades;
    EXPECT_GT(taught[Magnet::Blue].red, taught[Magnet::Blue].green);
    quit();
    start();
    EXPECT_EQ(CameraPreferences(frame->preferences()).shades, taught);
}

}  // namespace
}  // namespace ludolog::workbench
