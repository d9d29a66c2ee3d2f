#pragma once

#include <cstdint>
#include <optional>

#include "persistence/system/file.hpp"
#include "workbench/camera/image.hpp"

namespace ludolog::camera {

/// A way in which a camera can send its frames.
struct CaptureMode {
    /// Video4Linux's four letters.
    std::uint32_t format = 0;
    cv::Size size;
    /// Frames a second.
    double rate = 0;
};

/// The mode with the most pixels among those that are quick enough to play with. Speed is given up only to
/// reach 1280 x 720. Nothing if the device lists none that can be decoded.
std::optional<CaptureMode> best_mode_of(const fs::path& device);

}  // namespace ludolog::camera
