#pragma once

#include "workbench/camera/shades.hpp"
#include "workbench/model/preferences.hpp"

namespace ludolog::workbench {

/// What the workbench remembers of playing before a camera.
struct CameraPreferences {
    static constexpr int any_other_display = -2;
    static constexpr int in_a_window = -1;

    explicit CameraPreferences(const Preferences& preferences);
    void store_in(Preferences& preferences) const;

    bool plays_with_mouse;
    /// Whether each run waits for the people at the board.
    bool waits_for_players;
    /// As for `opener_for`.
    fs::path source;
    /// One of the two above, or a display's index.
    int projector_display;
    camera::Shades shades;
};

}  // namespace ludolog::workbench
