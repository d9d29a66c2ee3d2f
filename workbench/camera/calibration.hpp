#pragma once

#include <optional>
#include <string>

#include "workbench/camera/board_map.hpp"
#include "workbench/camera/lighting.hpp"

namespace ludolog::camera {

struct Calibration {
    BoardMap map;
    Lighting lighting;
    /// The picture's width over its height.
    double aspect = 1;
};

enum class Fault {
    None,
    TooDark,
    Glare,
    NoChevron,
    UpperChevronMissing,
    LowerChevronMissing,
    CornerOutOfView,
    NoBorder,
    TooFar
};

/// What one frame shows of the calibration picture.
struct Survey {
    /// There is one unless there is a fault.
    std::optional<Calibration> calibration{};
    Fault fault = Fault::None;
    /// Of the chevrons that were found, and of the picture if it was.
    std::vector<std::vector<Pixel>> outlines{};
};

/// `aspect` is the picture's width over its height.
Survey survey(const Image& frame, double aspect);

/// What to adjust.
std::string advice_for(Fault fault);

/// A warning if the camera sees a grid's cells too small to read them well, or nothing.
std::string warning_for(const BoardMap& map, cv::Size grid);

}  // namespace ludolog::camera
