#pragma once

#include <array>
#include <vector>

#include "workbench/camera/image.hpp"

namespace ludolog::camera {

/// A red shape in a frame that looks like a chevron of the calibration picture.
struct Chevron {
    /// In the order of `chevron_in`: the outer corner, then along the arm that lies more level.
    std::array<Pixel, 6> corners;
    /// How much of it agrees with the true shape, up to 1.
    double likeness = 0;

    /// Whether its upright arm hangs down, as that of the top-left one does.
    bool is_upper() const { return corners.back().y > corners.front().y; }
};

/// The most alike first.
std::vector<Chevron> find_chevrons(const Image& frame);

}  // namespace ludolog::camera
