#include "workbench/camera/lighting.hpp"

#include <opencv2/imgproc.hpp>

#include "workbench/camera/outline.hpp"
#include "workbench/camera/rectifier.hpp"

namespace ludolog::camera {
namespace {

/// The mean around each pixel of those that count, leaning on `fallback` where few do.
cv::Mat3f weighted_blur(const cv::Mat3f& values, const cv::Mat& counts, double sigma,
                        const cv::Mat3f& fallback) {
    constexpr double fallback_weight = 0.02;
    cv::Mat3f weights(values.size(), cv::Vec3f());
    weights.setTo(cv::Scalar::all(1), counts);
    cv::Mat sums = values.mul(weights);
    cv::GaussianBlur(sums, sums, {}, sigma);
    cv::GaussianBlur(weights, weights, {}, sigma);
    cv::Mat3f means;
    cv::divide(sums + fallback * fallback_weight, weights + cv::Scalar::all(fallback_weight), means);
    return means;
}

cv::Mat1b chevron_mask(cv::Size size, double aspect) {
    constexpr int fraction_bits = 4;
    cv::Mat1b mask(size, 0);
    for (const bool is_upper : {true, false}) {
        std::vector<cv::Point> corners;
        for (const Point corner : chevron_corners(aspect, is_upper))
            corners.emplace_back(Pixel(corner.x * size.width - 0.5, corner.y * size.height - 0.5) *
                                 (1 << fraction_bits));
        cv::fillPoly(mask, std::vector<std::vector<cv::Point>>{corners}, 255, cv::LINE_8, fraction_bits);
    }
    return mask;
}

/// Chevrons, magnets and arms are all darker than the board, so each round drops what lies below
/// the surface so far, and then follows the rest more closely.
cv::Mat3f white_of(const cv::Mat3f& seen, const cv::Mat& usable) {
    cv::Mat3f white(seen.size());
    white.setTo(cv::mean(seen, usable));
    white = weighted_blur(seen, usable, 10, white);
    for (const double sigma : {10.0, 6.0, 3.0, 1.5}) {
        cv::Mat1b bright;
        cv::inRange(seen / white, cv::Scalar::all(0.9), cv::Scalar::all(10), bright);
        cv::erode(bright, bright, {});
        white = weighted_blur(seen, bright & usable, sigma, white);
    }
    return white;
}

}  // namespace

Lighting measure_lighting(const Image& frame, const BoardMap& map, double aspect) {
    constexpr int shorter_side = 64;
    constexpr int oversampling = 3;
    const double stretch = std::clamp(aspect, 0.25, 4.0);
    const cv::Size size(cvRound(shorter_side * std::max(1.0, stretch)),
                        cvRound(shorter_side / std::min(1.0, stretch)));
    cv::Mat3f seen;
    Rectifier(map, size * oversampling)(frame).convertTo(seen, CV_32F);
    cv::resize(seen, seen, size, 0, 0, cv::INTER_AREA);

    cv::Mat1b inside = chevron_mask(size, aspect);
    cv::Mat1b spoilt;
    cv::dilate(inside, spoilt, {});
    cv::rectangle(spoilt, {{}, size}, 255);
    Lighting lighting{white_of(seen, ~spoilt)};

    // A chevron gets none of the projector's green, but for what the camera's filters let through.
    constexpr double leak = 0.07;
    cv::erode(inside, inside, {});
    const double left = light_of(cv::mean(seen / lighting.white, inside)[1]);
    lighting.ambient = std::clamp((left - leak) / (1 - leak), 0.02, 0.9);
    return lighting;
}

}  // namespace ludolog::camera
