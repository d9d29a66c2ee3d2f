#pragma once

#include "workbench/desk/board_panel.hpp"

// The panels around the board. Each is a surface that shows the desk, and is named as its function is.

namespace ludolog::workbench {

Surface* make_toolbar(wxWindow* parent, Desk& desk, BoardPanel& board, Shell& shell);
Surface* make_palette(wxWindow* parent, Desk& desk, BoardPanel& board);
Surface* make_rules(wxWindow* parent, Desk& desk);
Surface* make_balance(wxWindow* parent, Desk& desk);
Surface* make_problems(wxWindow* parent, Desk& desk);
Surface* make_history(wxWindow* parent, Desk& desk);
Surface* make_playtests(wxWindow* parent, Desk& desk);
/// The switch between those two.
Surface* make_record_tabs(wxWindow* parent, Desk& desk, bool& shows_playtests);
Surface* make_timeline(wxWindow* parent, Desk& desk);
/// A heading, under a hairline.
Surface* make_heading(wxWindow* parent, std::string text);

/// Asks for the name.
void name_step(wxWindow* parent, Desk& desk, StepId step);

}  // namespace ludolog::workbench
