#pragma once

#include "workbench/room/room.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {

/// The calibration steps, beside the camera's preview.
Surface* make_set_up(wxWindow* parent, Room& room);

}  // namespace ludolog::workbench
