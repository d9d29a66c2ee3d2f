#include "workbench/camera/calibration.hpp"

#include <opencv2/imgproc.hpp>

#include "domain/core/text.hpp"
#include "workbench/camera/outline.hpp"

namespace ludolog::camera {
namespace {

/// In pixels. The manual has the measurements behind it.
constexpr int smallest_good_cell = 16;
constexpr double least_support = 0.55;
constexpr double least_share_of_frame = 0.08;
constexpr int darkest_white = 70;
constexpr std::size_t most_chevrons_tried = 4;

bool is_in_view(Pixel pixel, cv::Size frame) {
    return cv::Rect2d(-2, -2, frame.width + 3, frame.height + 3).contains(pixel);
}

double share_of_frame(const BoardMap& map) {
    const std::array<Pixel, 4> corners = map.corners();
    return std::abs((corners[2] - corners[0]).cross(corners[3] - corners[1])) / 2 / map.frame_size().area();
}

/// The best outline of any two chevrons that face each other. The upper one is taken for the top left.
std::optional<Outline> best_outline(const Image& frame, double aspect, const std::vector<Chevron>& chevrons) {
    const auto opening = [](const Chevron& chevron) { return chevron.corners[3] - chevron.corners[0]; };
    const auto merit = [](const Outline& outline) { return outline.support + outline.chevron_support; };
    constexpr double beyond_doubt = 1.8;
    std::optional<Outline> best;
    // For a camera on its side, the arms that lie level are the picture's upright ones.
    for (const bool is_on_its_side : {false, true}) {
        for (const Chevron& upper : chevrons) {
            for (const Chevron& lower : chevrons) {
                const Pixel across = lower.corners[0] - upper.corners[0];
                if (across.y < 0 || across.dot(opening(upper)) <= 0 || across.dot(opening(lower)) >= 0)
                    continue;
                const Chevron first = is_on_its_side ? upper.with_arms_swapped() : upper;
                const Chevron second =
                    lower.is_clockwise() == first.is_clockwise() ? lower : lower.with_arms_swapped();
                const Outline outline = trace_outline(frame, aspect, first, second);
                if (!best || merit(outline) > merit(*best)) best = outline;
            }
        }
        if (best && merit(*best) >= beyond_doubt) break;
    }
    return best;
}

/// The share of a part of a frame in which every channel is at least `level`.
double share_above(const Image& frame, int level, cv::Rect part) {
    part &= cv::Rect({}, frame.size());
    if (part.empty()) return 0;
    cv::Mat1b above;
    cv::inRange(frame(part), cv::Scalar::all(level), cv::Scalar::all(255), above);
    return 1.0 * cv::countNonZero(above) / part.area();
}

/// Why a frame has one chevron or none.
Fault why_no_pair(const Image& frame, double aspect, const std::vector<Chevron>& chevrons) {
    constexpr int blinding = 245;
    const cv::Rect whole({}, frame.size());
    if (chevrons.empty()) return share_above(frame, blinding, whole) > 0.1 ? Fault::Glare : Fault::NoChevron;
    // Where the other one would be if there were no perspective.
    const Chevron& seen = chevrons.front();
    const std::array<Point, 6> model = chevron_corners(aspect, true);
    const Point arm = Point{model[1].x, model[5].y} - model[0];
    const Pixel level = seen.corners[1] - seen.corners[0];
    const Pixel upright = seen.corners[5] - seen.corners[0];
    const Pixel other = seen.corners[0] + level * ((1 - 2 * model[0].x) / arm.x - 0.5) +
                        upright * ((1 - 2 * model[0].y) / arm.y - 0.5);
    const Pixel around = Pixel(1, 1) * cv::norm(level);
    if (is_in_view(other, frame.size()) &&
        share_above(frame, blinding, cv::Rect2d(other - around, other + around)) > 0.25)
        return Fault::Glare;
    // A camera that mirrors, or is on its side, has the chevrons in the other two corners.
    if (!seen.is_clockwise()) return Fault::OtherChevronMissing;
    return seen.is_upper() ? Fault::LowerChevronMissing : Fault::UpperChevronMissing;
}

Fault fault_of(const Outline& outline) {
    const std::array<Pixel, 4> corners = outline.map.corners();
    const auto is_seen = [&](Pixel corner) { return is_in_view(corner, outline.map.frame_size()); };
    if (!std::all_of(corners.begin(), corners.end(), is_seen))
        return outline.support > 0.1 ? Fault::CornerOutOfView : Fault::NoBorder;
    if (share_of_frame(outline.map) < least_share_of_frame) return Fault::TooFar;
    return outline.support < least_support ? Fault::NoBorder : Fault::None;
}

}  // namespace

Calibration Calibration::turned(Orientation orientation) const {
    return {
        map.turned(orientation), {orientation.applied_to(lighting.white), lighting.ambient}, aspect, frame};
}

Survey survey(const Image& frame, double aspect) {
    constexpr int least_side = 32;
    if (std::min(frame.cols, frame.rows) < least_side * std::max(1.0, scale_of(frame.size())))
        return {.fault = Fault::NoChevron};
    std::vector<Chevron> chevrons = find_chevrons(frame);
    chevrons.resize(std::min(chevrons.size(), most_chevrons_tried));
    const std::optional<Outline> outline = best_outline(frame, aspect, chevrons);
    Survey result{.fault = outline ? fault_of(*outline) : why_no_pair(frame, aspect, chevrons)};
    if (result.fault != Fault::None && share_above(frame, darkest_white, {{}, frame.size()}) < 0.01)
        result.fault = Fault::TooDark;
    if (!outline || outline->support < least_support) {
        for (const Chevron& chevron : chevrons)
            result.outlines.emplace_back(chevron.corners.begin(), chevron.corners.end());
        return result;
    }
    for (const bool is_upper : {true, false}) {
        std::vector<Pixel>& corners = result.outlines.emplace_back();
        for (const Point corner : chevron_corners(aspect, is_upper)) corners.push_back(outline->map(corner));
    }
    result.outlines.push_back(outline->map.outline());
    if (result.fault != Fault::None) return result;
    Lighting lighting = measure_lighting(frame, outline->map, aspect);
    if (cv::mean(lighting.white)[1] < darkest_white) {
        result.fault = Fault::TooDark;
    } else {
        result.calibration = {outline->map, std::move(lighting), aspect, frame};
    }
    return result;
}

std::string advice_for(Fault fault) {
    switch (fault) {
        case Fault::None: return tr("The camera sees both chevrons.");
        case Fault::TooDark:
            return tr("It is too dark. Uncover the lens, and check that the projector is on.");
        case Fault::Glare:
            return tr("Glare washes a chevron out. Move the camera to one side, or shade the board.");
        case Fault::NoChevron:
            return tr(
                "No chevron is in view. Switch the projector on and aim the camera at the board, from closer "
                "if it is far away.");
        case Fault::UpperChevronMissing:
            return tr(
                "The chevron at the top left is out of view. Turn the camera towards it, or move it back.");
        case Fault::LowerChevronMissing:
            return tr(
                "The chevron at the bottom right is out of view. Turn the camera towards it, or move it "
                "back.");
        case Fault::OtherChevronMissing:
            return tr("One chevron is out of view. Turn the camera towards it, or move it back.");
        case Fault::CornerOutOfView:
            return tr("A corner of the picture is out of view. Move the camera back, or hold it level.");
        case Fault::NoBorder:
            return tr(
                "The edges of the white rectangle cannot be followed. Keep all of it on the board and in "
                "view, and dim the room's light.");
        case Fault::TooFar:
            return tr("The camera is too far away. Move it closer, until the picture almost fills its view.");
    }
    return {};
}

std::string unknown_orientation_advice() {
    return tr(
        "The level cannot be made out, so it is not clear which way up the camera is. Keep its blocks, its "
        "start and its toilet in view.");
}

std::string warning_for(const BoardMap& map, cv::Size grid) {
    const int cell = static_cast<int>(map.smallest_cell(grid));
    if (cell >= smallest_good_cell) return {};
    return sentences({trn("This level's cells are too small for the camera: {count} pixel across, where "
                          "{least} read well.",
                          "This level's cells are too small for the camera: {count} pixels across, where "
                          "{least} read well.",
                          cell, smallest_good_cell),
                      tr("Magnets may be missed. Move the camera closer, or play a smaller level.")});
}

}  // namespace ludolog::camera
