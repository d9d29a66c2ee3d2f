#include "workbench/camera/alignment.hpp"

#include "workbench/camera/outline.hpp"

namespace ludolog::camera {
namespace {

constexpr int probes_on_a_side = 12;

/// A look at one place of the border.
struct Probe {
    std::size_t side = 0;
    bool is_in_place = false;
    /// In a bright room, the edge of a dark block is too faint to count on.
    bool is_reliable = false;
    /// The brightness on either side, over what the picture would have at the calibration's exposure.
    double inside = 0;
    double outside = 0;
};

double green_at(const auto& image, Point at) {
    return image(cvRound(at.y * (image.rows - 1)), cvRound(at.x * (image.cols - 1)))[1];
}

Probe probe(const Image& frame, const Image& slide, const Calibration& calibration, std::size_t side,
            double share, double tolerance) {
    const BoardMap& map = calibration.map;
    const Point at = border.at(side).at(share);
    const double ambient = calibration.lighting.ambient;
    const double light = ambient + (1 - ambient) * light_of(green_at(slide, at) / 255);
    const double contrast = 1 - ambient / light;
    const auto found = sight(frame, map, border.at(side), share, 2.5 * tolerance, 0.3 * contrast);
    const Pixel inwards = map(at + (Point{0.5, 0.5} - at) * 0.01) - map(at);
    const Pixel step = inwards * (2.5 * tolerance / cv::norm(inwards));
    const double usual = green_at(calibration.lighting.white, at) / 255 * encoded(light);
    return {side, found && map.error_of(*found) <= tolerance, contrast > 0.17,
            brightness_at(frame, map(at) + step) / usual, brightness_at(frame, map(at) - step) / usual};
}

}  // namespace

bool is_in_line(const Image& frame, const Image& slide, const Calibration& calibration, double tolerance) {
    if (frame.size() != calibration.map.frame_size()) return false;
    std::vector<Probe> probes;
    std::vector<double> insides;
    for (std::size_t side = 0; side < border.size(); ++side) {
        for (int index = 0; index < probes_on_a_side; ++index) {
            probes.push_back(
                probe(frame, slide, calibration, side, (index + 0.5) / probes_on_a_side, tolerance));
            insides.push_back(probes.back().inside);
        }
    }
    const double exposure = quantile(insides, 0.7);
    const auto count = [&](std::size_t side, const auto& holds) {
        return std::count_if(probes.begin(), probes.end(),
                             [&](const Probe& each) { return each.side == side && holds(each); });
    };
    const auto in_place = [](const Probe& each) { return each.is_in_place; };
    const auto missing = [](const Probe& each) { return each.is_reliable && !each.is_in_place; };
    const auto spilt = [&](const Probe& each) { return missing(each) && each.outside > 0.95 * exposure; };
    for (std::size_t side = 0; side < border.size(); ++side) {
        // Whoever stands in the way makes a side darker, and may hide all of it. But nobody hides the
        // opposite side too, and only a picture that has moved brings its light beyond the border.
        const std::size_t opposite = (side + 2) % border.size();
        if (3 * (count(side, in_place) + count(opposite, in_place)) <
            count(side, missing) + count(opposite, missing))
            return false;
        if (count(side, spilt) >= 3 && 2 * count(side, spilt) > count(side, in_place)) return false;
    }
    return true;
}

bool shows_chevrons(const Image& frame, const Calibration& calibration) {
    const auto redness = [](const auto& image, cv::Point pixel) {
        const cv::Rect around =
            cv::Rect(pixel - cv::Point(1, 1), cv::Size(3, 3)) & cv::Rect({}, image.size());
        const cv::Scalar mean = around.empty() ? cv::Scalar() : cv::mean(image(around));
        return mean[2] / (mean[1] + 1);
    };
    const cv::Mat3f& white = calibration.lighting.white;
    const auto redness_at = [&](Point at) {
        return redness(frame, calibration.map(at)) /
               redness(white, Pixel(at.x * white.cols, at.y * white.rows));
    };
    int looks = 0;
    int reds = 0;
    for (const bool is_upper : {true, false}) {
        const std::array<Point, 6> corners = chevron_corners(calibration.aspect, is_upper);
        const Point bend = (corners[0] + corners[3]) * 0.5;
        // Against the white between its arms, since the room's light may have changed its colour.
        const double beside = redness_at(corners[2] + corners[4] - corners[3]);
        for (const Point tip : {(corners[1] + corners[2]) * 0.5, (corners[4] + corners[5]) * 0.5}) {
            for (const double share : {0.1, 0.35, 0.6, 0.85}) {
                ++looks;
                reds += redness_at(bend + (tip - bend) * share) > 1.1 * std::min(beside, 1.2) ? 1 : 0;
            }
        }
    }
    return 3 * reds >= 2 * looks;
}

}  // namespace ludolog::camera
