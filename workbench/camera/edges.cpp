#include "workbench/camera/edges.hpp"

namespace ludolog::camera {
namespace {

/// Less than these is noise: as a share of the light beside the edge, and of the camera's white.
constexpr double faintest_contrast = 0.05;
constexpr double faintest_rise = 0.008;
/// Half the width that blur gives an edge, in steps of a profile.
constexpr int half_blur = 2;

/// The light along a line across an edge, each value a mean along the edge. Blur is even in light,
/// not in encoded values, so only in light is the edge halfway up its slope.
std::vector<double> profile_across(const Image& frame, Pixel middle, Pixel step, int steps) {
    constexpr int half_width = 3;
    const Pixel along = Pixel(step.y, -step.x) * 1.5;
    std::vector<double> profile;
    for (int across = -steps; across <= steps; ++across) {
        double sum = 0;
        for (int aside = -half_width; aside <= half_width; ++aside)
            sum += brightness_at(frame, middle + step * across + along * aside);
        profile.push_back(light_of(sum / (2 * half_width + 1)));
    }
    return profile;
}

}  // namespace

double brightness_at(const Image& frame, Pixel at) {
    const double x = std::clamp(at.x, 0.0, frame.cols - 1.001);
    const double y = std::clamp(at.y, 0.0, frame.rows - 1.001);
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto in_row = [&](int row) {
        const cv::Vec3b* pair = &frame(row, left);
        return std::lerp(1.0 * pair[0][0] + pair[0][1], 1.0 * pair[1][0] + pair[1][1], x - left);
    };
    return std::lerp(in_row(top), in_row(top + 1), y - top) / (2 * 255);
}

std::optional<Sighting> sight(const Image& frame, const BoardMap& map, const Edge& edge, double share,
                              double reach, double least_contrast) {
    const Pixel middle = map(edge.at(share));
    const Pixel along = map(edge.at(share + 0.01)) - middle;
    const Point inwards{edge.from.y - edge.to.y, edge.to.x - edge.from.x};
    const double length = std::max(1.0, scale_of(frame.size()));
    Pixel step = Pixel(-along.y, along.x) * (length / cv::norm(along));
    // A camera that mirrors its frames has the brighter side on the left.
    if (step.dot(map(edge.at(share) + inwards * 0.01) - middle) < 0) step = -step;
    if (!cv::Rect2d({}, cv::Size2d(frame.size())).contains(middle) || !std::isfinite(step.x + step.y))
        return std::nullopt;

    const int steps = static_cast<int>(std::ceil(reach / length));
    const std::vector<double> profile = profile_across(frame, middle, step, steps + half_blur + 1);
    const auto light = [&](int at) {
        const int index = at + steps + half_blur + 1;
        return profile[static_cast<std::size_t>(index)];
    };
    const auto rise = [&](int at) { return light(at + half_blur) - light(at - half_blur); };
    int best = 0;
    for (int at = -steps; at <= steps; ++at) best = rise(at) > rise(best) ? at : best;
    if (rise(best) <=
        std::max(faintest_rise, std::max(faintest_contrast, least_contrast) * light(best + half_blur)))
        return std::nullopt;

    double moment = 0;
    double total = 0;
    for (int at = best - half_blur - 1; at <= best + half_blur; ++at) {
        const double slope = std::max(0.0, light(at + 1) - light(at));
        moment += slope * slope * (at + 0.5);
        total += slope * slope;
    }
    const bool is_upright = edge.from.x == edge.to.x;
    return Sighting{middle + step * (moment / total), is_upright, is_upright ? edge.from.x : edge.from.y};
}

}  // namespace ludolog::camera
