#pragma once

#include "workbench/camera/reader.hpp"

namespace ludolog::camera {

// Drawings on a frame, for previews and for finding faults.

/// Outlines what was found: in green if the calibration holds, and otherwise in orange.
void annotate(Image& frame, const Survey& survey);
/// The grid, a ring round each magnet, and a cross on each occluded cell.
void annotate(Image& frame, const Reader& reader, const Reading& reading);

}  // namespace ludolog::camera
