#pragma once

#include <optional>
#include <vector>

#include <wx/fileconf.h>
#include <wx/gdicmn.h>

#include "domain/core/game.hpp"
#include "persistence/system/file.hpp"
#include "workbench/camera/shades.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

/// What the workbench remembers between runs, in `workbench.ini`.
class Preferences {
public:
    static constexpr int slowest_animation = 25;
    static constexpr int fastest_animation = 400;
    static constexpr int narrowest_panel = 220;
    static constexpr int widest_panel = 520;

    explicit Preferences(const fs::path& folder);

    /// Writes the file. Losing a preference is not worth an error message, so there is none.
    void store();

    /// A game's generator settings.
    Settings settings_of(const Game& game) const;
    void set_settings(const Game& game, const Settings& settings);
    void note_recent(const fs::path& file);

    ThemeChoice theme = ThemeChoice::System;
    /// Per cent of the usual.
    int animation_speed = 100;
    int left_panel_width = 248;
    int right_panel_width = 290;
    bool shows_panels = true;
    std::optional<wxRect> window;
    bool is_maximised = false;
    /// The latest first.
    std::vector<fs::path> recent_files;

    // For a game that can be played before a camera.
    bool plays_with_mouse = false;
    /// As for `opener_for`.
    fs::path camera_source;
    static constexpr int any_other_display = -2;
    static constexpr int in_a_window = -1;
    /// One of those two, or a display's index.
    int projector_display = any_other_display;
    camera::Shades shades;

private:
    fs::path path_;
    std::unique_ptr<wxFileConfig> config_;
};

}  // namespace ludolog::workbench
