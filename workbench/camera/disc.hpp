#pragma once

#include "workbench/camera/image.hpp"
#include "workbench/camera/shades.hpp"

namespace ludolog::camera {

/// How many pixels a cell is across.
struct CellSize {
    int in_sheet = 0;
    /// Where the camera sees it smallest.
    double in_frame = 0;
};

/// A magnet. Its place and size are in cells.
struct Disc {
    cv::Point2d centre;
    double radius = 0;
    Magnet magnet = Magnet::Red;
};

}  // namespace ludolog::camera
