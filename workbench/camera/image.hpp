#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <opencv2/core.hpp>

namespace ludolog::camera {

/// Blue, green, red, as cameras and screens encode them.
using Image = cv::Mat3b;
/// A place in a frame. The centres of pixels are whole numbers.
using Pixel = cv::Point2d;

/// Sets the process up for reading many frames.
void prepare_for_frames();

/// An encoded value, as a share of white, raised to this is the share of light.
constexpr double display_gamma = 2.2;

inline double light_of(double encoded) {
    return std::pow(encoded, display_gamma);
}

inline double encoded(double light) {
    return std::pow(light, 1 / display_gamma);
}

/// Lengths in a frame are given for one of 1280 x 720, and multiplied by this.
inline double scale_of(cv::Size frame) {
    return std::max(frame.width, frame.height) / 1280.0;
}

/// The value that `share` of the values are below. There must be some.
inline double quantile(std::vector<double> values, double share) {
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

}  // namespace ludolog::camera
