#pragma once

#include "workbench/model/preferences.hpp"

namespace ludolog::workbench {

constexpr NumberPreference theme_preference{"theme", 0, 0, 2};
constexpr NumberPreference shows_side_panels{"window/panels", 1};
constexpr NumberPreference left_panel_width{"window/left_panel", 248, 220, 520};
constexpr NumberPreference right_panel_width{"window/right_panel", 290, 220, 520};
constexpr NumberPreference rules_width{"window/rules", 420, 240, 1000};

}  // namespace ludolog::workbench
