#include "tests/gui/window_test.hpp"

#include <chrono>
#include <future>

#include <gtk/gtk.h>
#include <wx/app.h>

#include "domain/core/text.hpp"
#include "tests/gui/on_screen.hpp"
#include "tests/support/process.hpp"

namespace ludolog::workbench {
namespace {

using std::chrono::steady_clock;

/// Until nothing is pending, here or on the way from the X server.
void drain_events() {
    for (int quiet_rounds = 0; quiet_rounds < 3; ++quiet_rounds) {
        gdk_display_sync(gdk_display_get_default());
        for (int most = 1000; most > 0 && gtk_events_pending() != 0; --most) gtk_main_iteration();
        wxTheApp->ProcessPendingEvents();
        wxTheApp->ProcessIdle();
        wxMilliSleep(7);
    }
}

void handle_one_event() {
    if (g_main_context_iteration(nullptr, FALSE) == 0) wxMilliSleep(1);
}

bool repeat_until(const std::function<bool()>& holds, void (*step)()) {
    for (const auto limit = steady_clock::now() + std::chrono::seconds(60); steady_clock::now() < limit;
         step()) {
        if (holds()) return true;
    }
    return false;
}

}  // namespace

WindowTest::WindowTest() {
    wxTheApp->SetExitOnFrameDelete(false);
    start();
}

WindowTest::~WindowTest() {
    if (frame != nullptr) quit();
}

void WindowTest::start() {
    frame = new MainFrame(home / "state", home / "config");
    frame->Show();
    drain_events();
    take_keyboard();
}

/// There is no window manager to give it.
void WindowTest::take_keyboard() {
    gdk_window_focus(gtk_widget_get_window(frame->GetHandle()), GDK_CURRENT_TIME);
    xdotool("mousemove 900 45");
}

void WindowTest::save_through_dialog(const std::string& shortcut, const fs::path& path) {
    // From a timer, because the dialog's own event loop holds this thread meanwhile.
    std::string name = path.string();
    const auto answer = +[](gpointer typed) {
        GtkWidget* dialog = gtk_grab_get_current();
        if (dialog != nullptr && GTK_IS_FILE_CHOOSER(dialog)) {
            gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog),
                                              static_cast<std::string*>(typed)->c_str());
            gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_OK);
        }
        return G_SOURCE_CONTINUE;
    };
    const guint timer = g_timeout_add(500, answer, &name);
    keys(shortcut);
    g_source_remove(timer);
    take_keyboard();
}

void WindowTest::quit() {
    frame->Close(true);
    frame = nullptr;
    drain_events();
}

void WindowTest::open(std::string_view text, const std::string& name) {
    open_file(frame->workspace(), home.put(name, text));
    drain_events();
}

void WindowTest::play(const AnyLevel& level) {
    Workspace& workspace = frame->workspace();
    workspace.add(
        std::make_unique<Document>(workspace.services().store, std::move(*level.game().play(level, 1))));
}

bool WindowTest::eventually(const std::function<bool()>& holds) {
    return repeat_until(holds, drain_events);
}

/// GTK places widgets at its next frame. Until then the pointer misses new ones, and new text has the old
/// room.
void WindowTest::await_next_frame(const wxWindow& window) {
    drain_events();
    GdkFrameClock* clock = gtk_widget_get_frame_clock(window.GetHandle());
    // Not by the frame counter: resizing the window suspends a frame, which goes on under its old number.
    bool has_ended = false;
    const auto note_end = +[](bool* flag) { *flag = true; };
    const gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_end), &has_ended);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
    // One event at a time, or a result from the background could slip in behind the frame.
    EXPECT_TRUE(repeat_until([&] { return has_ended; }, handle_one_event));
    g_signal_handler_disconnect(clock, handler);
    gdk_display_sync(gdk_display_get_default());
}

void WindowTest::xdotool(const std::string& arguments) {
    if (frame != nullptr) await_next_frame(*frame);
    std::vector<std::string> words{"timeout", "40", "xdotool"};
    for (const std::string_view word : split(arguments, ' ')) words.emplace_back(word);
    test::Process tool(words, {});
    auto finished = std::async(std::launch::async, [&] { return tool.finish(); });
    eventually([&] { return finished.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    EXPECT_EQ(finished.get().status, 0) << arguments;
    drain_events();
}

void WindowTest::click(wxPoint at, int button) {
    xdotool(fmt::format("mousemove {} {} click --delay 1 {}", at.x, at.y, button));
}

void WindowTest::click(const char* part, const std::string& label) {
    for (int turns = 0; turns < 40; ++turns) {
        const int y = point_of(part, label).y;
        const wxRect area = visible_area_around(window(part), label);
        if (y >= area.GetTop() && y <= area.GetBottom()) break;
        click(area.GetPosition() + wxPoint(4, 4), y < area.GetTop() ? 4 : 5);
    }
    click(point_of(part, label));
}

void WindowTest::drag(const std::vector<wxPoint>& points, int button) {
    xdotool(fmt::format("mousemove {} {} mousedown {}", points.front().x, points.front().y, button));
    for (std::size_t i = 1; i < points.size(); ++i)
        xdotool(fmt::format("mousemove {} {}", points[i].x, points[i].y));
    xdotool(fmt::format("mouseup {}", button));
}

DocumentPage& WindowTest::page() const {
    if (frame->current_page() == nullptr) throw std::runtime_error("No document is showing");
    return *frame->current_page();
}

wxWindow& WindowTest::window(const char* name) const {
    wxWindow* found =
        frame->current_page() == nullptr ? nullptr : wxWindow::FindWindowByName(name, frame->current_page());
    if (found == nullptr) found = wxWindow::FindWindowByName(name, frame);
    if (found == nullptr) throw std::runtime_error(fmt::format("No window {}", name));
    return *found;
}

wxRect WindowTest::rect_of(const char* part, const std::string& label) const {
    await_next_frame(*frame);
    const std::optional<wxRect> rect = find_on_screen(window(part), label);
    if (!rect) throw std::runtime_error(fmt::format("No {} in {}", label, part));
    return *rect;
}

wxPoint WindowTest::point_of(Cell cell) const {
    return point_of_view(tab().player().view().box_of(cell).centre());
}

wxPoint WindowTest::point_of_view(Point in_view) const {
    await_next_frame(*frame);
    return page().board().screen_point_of(in_view);
}

wxPoint WindowTest::point_of(const char* part, const std::string& label) const {
    const wxRect rect = rect_of(part, label);
    return rect.GetPosition() + rect.GetSize() / 2;
}

bool WindowTest::shows(const char* part, std::string_view text) const {
    return is_on_screen(window(part), text);
}

Colour WindowTest::pixel_at(wxPoint point) {
    GdkPixbuf* picture = gdk_pixbuf_get_from_window(gdk_get_default_root_window(), point.x, point.y, 1, 1);
    const guchar* bytes = gdk_pixbuf_get_pixels(picture);
    const Colour colour{bytes[0], bytes[1], bytes[2], 255};
    g_object_unref(picture);
    return colour;
}

Commands WindowTest::steps() const {
    const StepTree& tree = tab().session().tree();
    Commands commands;
    for (StepId step = 1; step <= tree.steps(); ++step) commands.emplace_back(tree.command(step));
    return commands;
}

}  // namespace ludolog::workbench
