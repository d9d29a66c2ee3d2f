#pragma once

#include "workbench/camera/image.hpp"

namespace ludolog::camera {

/// How a sheet would look with nothing on the board: the slide, in the light of the calibration's
/// `white`. Exposure, white balance and the room's light drift, so they are taken from the sheet itself.
/// `ambient` serves where the slide has nothing dark to measure it by.
Image expected_sheet(const Image& sheet, const Image& slide, const Image& white, double ambient);

}  // namespace ludolog::camera
