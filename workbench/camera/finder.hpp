#pragma once

#include "workbench/camera/disc.hpp"

namespace ludolog::camera {

struct Finds {
    std::vector<Disc> discs;
    /// Set where something that is no magnet hides the board: an arm, or its shadow.
    cv::Mat1b hidden;
};

/// Explains where a sheet differs from what was expected. Whatever touches `entrances` has come in from
/// outside the picture, and is no magnet.
Finds find_magnets(const Image& sheet, const Image& expected, const cv::Mat1b& entrances, CellSize cell,
                   const Shades& shades);

/// The colour of whatever is at a place of a sheet, as it would look in white light.
Colour shade_at(const Image& sheet, const Image& expected, Pixel centre, double radius);

}  // namespace ludolog::camera
