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
    };

    /// Every picture is stretched to `aspect`, so that one calibration serves levels of nearly the same
    /// shape. It fills the display of that index, or is an ordinary window without one.
    ProjectorWindow(double aspect, std::optional<unsigned> display, Handlers handlers);
    ProjectorWindow(const ProjectorWindow&) = delete;
    ProjectorWindow& operator=(const ProjectorWindow&) = delete;
    ~ProjectorWindow();

    void show(std::shared_ptr<const Scene> scene);

private:
    class Screen;

    /// wxWidgets owns both.
    wxFrame* frame_;
    Screen* screen_;
};

/// The display that a preference means, given those that are connected now.
std::optional<unsigned> display_for(int preference);

}  // namespace ludolog::workbench
