#pragma once

#include "workbench/desk/desk.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {

/// How the game that has just ended went, and the ways to go on.
void add_result_card(Surface& surface, Scene& scene, Desk& desk, Shell& shell);

}  // namespace ludolog::workbench
