#pragma once

#include <functional>
#include <memory>

#include <wx/frame.h>

#include "domain/scene/scene.hpp"

namespace ludolog::workbench {

/// The window that the projector shows: one picture on black, and nothing else.
class ProjectorWindow {
public:
    struct Handlers {
        std::function<void(wxKeyEvent&)> on_key;
        /// The user wants it closed.
        std::function<void()> on_close;
        std::function<void()> on_start;
    };

    /// Every picture is stretched to `aspect`, so that one calibration serves levels of nearly the same
    /// shape. It fills the display of that index, or is an ordinary window without one.
    ProjectorWindow(double aspect, std::optional<unsigned> display, const Handlers& handlers);
    ProjectorWindow(const ProjectorWindow&) = delete;
    ProjectorWindow& operator=(const ProjectorWindow&) = delete;
    ~ProjectorWindow();

    void show(std::shared_ptr<const Scene> scene);
    /// An ordinary window that cannot be placed has a Start button of its own.
    void offer_start(bool is_offered, bool is_enabled);

private:
    class Screen;

    void add_title_bar();

    /// wxWidgets owns both.
    wxFrame* frame_;
    Screen* screen_;
    /// It may be null.
    WXWidget start_button_ = nullptr;
};

/// False on Wayland, where a program can only name the display that a window is to fill.
bool can_place_windows();

/// The display that a preference means, given those that are connected now.
std::optional<unsigned> display_for(int preference);

}  // namespace ludolog::workbench
