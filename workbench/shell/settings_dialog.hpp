#pragma once

#include <functional>

#include <wx/dialog.h>
#include <wx/sizer.h>

#include "workbench/shell/preferences.hpp"
#include "workbench/widgets/property_form.hpp"

namespace ludolog::workbench {

/// A game's generator settings, and the animation speed, which applies while its slider moves.
class SettingsDialog final : public wxDialog {
public:
    SettingsDialog(wxWindow* parent, const Game& game, Preferences& preferences);

    /// Shows the dialog and stores what was chosen. A running game is restarted, with its player's
    /// consent, for the settings that need it; without consent they stay as they were.
    /// Says whether to restart.
    bool run(bool game_is_running);
    /// Shows it as the question before a game. Says whether to play.
    bool ask();

private:
    bool agrees_to_restart(const std::vector<Property>& changed);

    const Game& game_;
    Preferences& preferences_;
    Settings chosen_;
    PropertyForm* form_;
    std::vector<wxSizerItem*> of_animation_;
    wxWindow* confirm_ = nullptr;
};

}  // namespace ludolog::workbench
