#pragma once

#include <functional>
#include <string>

#include <gmock/gmock.h>
#include <wx/evtloop.h>

#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"
#include "workbench/app/main_frame.hpp"
#include "workbench/model/game_flow.hpp"
#include "workbench/model/opening.hpp"

namespace ludolog::workbench {

/// Drives the real window with the X server's pointer and keyboard, through xdotool.
class WindowTest : public testing::Test {
public:
    WindowTest();
    ~WindowTest() override;

protected:
    void start();
    void take_keyboard();
    void save_through_dialog(const std::string& shortcut, const fs::path& path);
    void quit();
    void play(const AnyLevel& level);
    void open(std::string_view text, const std::string& name = "level.json");

    /// Runs xdotool once the window is laid out, and lets the window deal with what it sent.
    void xdotool(const std::string& arguments);
    void keys(const std::string& names) { xdotool("key --delay 40 " + names); }
    void click(wxPoint at, int button = 1);
    void click(Cell cell, int button = 1) { click(point_of(cell), button); }
    /// `part` names a window, and `label` what `find_on_screen` finds there. Scrolls to it first, if need be.
    void click(const char* part, const std::string& label);
    void drag(const std::vector<wxPoint>& points, int button = 1);
    /// Returns as a frame of that window ends, so that what it shows and where it shows it agree.
    static void await_next_frame(const wxWindow& window);
    /// Runs the event loop until something holds. The limit only keeps a failure from hanging.
    static bool eventually(const std::function<bool()>& holds);

    wxPoint point_of(Cell cell) const;
    wxPoint point_of_view(Point in_view) const;
    wxPoint point_of(const char* part, const std::string& label) const;
    wxRect rect_of(const char* part, const std::string& label) const;
    wxWindow& window(const char* name) const;
    bool shows(const char* part, std::string_view text) const;
    /// The colour on the screen.
    static Colour pixel_at(wxPoint point);

    DocumentPage& page() const;
    OpenDocument& tab() const { return page().tab(); }
    /// The commands of every step.
    Commands steps() const;

    test::TempFolder home;
    wxGUIEventLoop loop;
    wxEventLoopActivator activator{&loop};
    MainFrame* frame = nullptr;
};

}  // namespace ludolog::workbench
