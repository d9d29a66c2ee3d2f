#pragma once

#include "workbench/camera/calibration.hpp"

namespace ludolog::camera {

/// Whether the border of the projected `slide` is within `tolerance` pixels of where it was calibrated.
bool is_in_line(const Image& frame, const Image& slide, const Calibration& calibration, double tolerance);

}  // namespace ludolog::camera
