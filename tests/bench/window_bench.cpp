#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>
#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/init.h>

#include "tests/bench/long_journal.hpp"
#include "tests/support/places.hpp"
#include "workbench/shell/main_frame.hpp"

namespace ludolog::workbench {
namespace {

using Clock = std::chrono::steady_clock;

void run_events_for(int milliseconds) {
    for (const auto end = Clock::now() + std::chrono::milliseconds(milliseconds); Clock::now() < end;
         wxMilliSleep(1)) {
        while (gtk_events_pending() != 0) gtk_main_iteration();
        wxTheApp->ProcessPendingEvents();
    }
}

/// From the mouse event, through the journal's write, until the X server has every changed pixel
/// of the board, the history and the timeline.
void click_at_a_million_steps(benchmark::State& state) {
    const test::TempFolder home;
    fs::copy_file(test::long_journal(), home / "long.ludolog");
    wxApp::SetInstance(new wxApp);
    const wxInitializer toolkit;
    if (!toolkit.IsOk()) return state.SkipWithError("there is no display");
    wxGUIEventLoop loop;
    const wxEventLoopActivator activator(&loop);
    auto frame = std::make_unique<MainFrame>(home / "state", home / "config");
    frame->Show();
    frame->open(home / "long.ludolog");
    run_events_for(500);

    BoardPanel& board = frame->current_page()->board();
    Random random(1);
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        wxMouseEvent press(wxEVT_LEFT_DOWN);
        press.SetPosition(
            board.ScreenToClient(board.screen_point_of(Cell{random.below(15), random.below(15)})));
        const auto start = Clock::now();
        board.ProcessWindowEvent(press);
        frame->Update();
        gdk_display_sync(gdk_display_get_default());
        times.push_back(std::chrono::duration<double>(Clock::now() - start).count());
        state.SetIterationTime(times.back());
        wxMouseEvent release(wxEVT_LEFT_UP);
        board.ProcessWindowEvent(release);
        run_events_for(20);
    }
    if (frame->current_page()->desk().session().tree().steps() != 1'000'000 + times.size())
        state.SkipWithError("a click was lost");
    std::sort(times.begin(), times.end());
    state.counters["p99_ms"] = 1000 * times[times.size() * 99 / 100];
    state.counters["worst_ms"] = 1000 * times.back();
}
BENCHMARK(click_at_a_million_steps)->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(300);

}  // namespace
}  // namespace ludolog::workbench
