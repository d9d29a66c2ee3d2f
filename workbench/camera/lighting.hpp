#pragma once

#include "workbench/camera/board_map.hpp"

namespace ludolog::camera {

/// What the calibration frame tells of the light on the board.
struct Lighting {
    /// How the camera sees the projector's white at each place: coarse, and clear of whatever stood on the
    /// board.
    cv::Mat3f white;
    /// The share of that light which stays where the projector shows black.
    double ambient = 0;
};

Lighting measure_lighting(const Image& frame, const BoardMap& map, double aspect);

}  // namespace ludolog::camera
