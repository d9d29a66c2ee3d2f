#pragma once

#include "workbench/camera/disc.hpp"

namespace ludolog::camera {

/// Whether the camera is so coarse that a small magnet may be no more than a speck.
inline bool may_have_specks(CellSize cell) {
    return cell.in_frame < 26;
}

/// Adds the magnets in a part of a sheet that are too small to show as discs of their colour.
void add_specks(const Image& sheet, const Image& expected, cv::Rect part, CellSize cell, const Shades& shades,
                std::vector<Disc>& discs);

}  // namespace ludolog::camera
