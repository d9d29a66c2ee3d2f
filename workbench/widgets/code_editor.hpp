#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/stc/stc.h>

#include "domain/game/source.hpp"

namespace ludolog::workbench {

/// A text with colours, and with its faults shown under their lines. It has no undo of its own, since each
/// change becomes a step. Tab leaves it.
class CodeEditor final : public wxStyledTextCtrl {
public:
    CodeEditor(wxWindow* parent, const std::string& spoken_name,
               std::function<Highlights(std::string_view)> highlight);

    std::string text();
    /// Touches only what differs, so that the caret and the view stay. `reveals` scrolls to that.
    void show_text(std::string_view wanted, bool reveals);
    void show_faults(Diagnostics faults);
    void mark_lines(std::vector<int> lines);
    /// Lines count from 1.
    void go_to_line(int line);
    /// Takes the theme's colours, if they are others.
    void follow_theme();

    /// These are for the user's doings only.
    std::function<void()> on_typed = [] {};
    std::function<void()> on_escape = [] {};

private:
    void colour();
    bool ProcessEvent(wxEvent& event) override;
    void on_key(wxKeyEvent& event);
    void write_faults();

    std::function<Highlights(std::string_view)> highlight_;
    Diagnostics faults_;
    std::vector<int> marked_;
    std::optional<bool> is_dark_;
    int columns_ = 0;
    bool is_updating_ = false;
};

}  // namespace ludolog::workbench
