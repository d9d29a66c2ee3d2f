#pragma once

#include "workbench/desk/desk.hpp"
#include "workbench/shell/shell.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {

/// The room that the board leaves free above itself.
constexpr double overlay_top = 52;

/// What floats over the board: its summary, a standing notice, the latest message, and a win.
void add_board_overlay(Surface& surface, Scene& scene, Desk& desk, Shell& shell, bool celebrates);

/// Enter and Escape press the overlay's buttons. Says whether the key was used.
bool answer_overlay_key(Desk& desk, Key key);

}  // namespace ludolog::workbench
