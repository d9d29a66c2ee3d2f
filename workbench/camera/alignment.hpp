#pragma once

#include "workbench/camera/calibration.hpp"

namespace ludolog::camera {

/// Whether the border of the projected `slide` is within `tolerance` pixels of where it was calibrated.
bool is_in_line(const Image& frame, const Image& slide, const Calibration& calibration, double tolerance);

/// Whether a frame that is in line shows the calibration picture, whose chevrons are as red as magnets.
bool shows_chevrons(const Image& frame, const Calibration& calibration);

}  // namespace ludolog::camera
