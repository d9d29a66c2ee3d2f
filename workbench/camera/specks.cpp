#include "workbench/camera/specks.hpp"

#include <opencv2/imgproc.hpp>

// A camera resolves colour half as finely as brightness, and compression takes more. So a magnet of five
// pixels is a grey speck with a tint. But it is still a peak of darkness, or for a light one of yellowness,
// and the hue at the very peak is still its own.

namespace ludolog::camera {
namespace {

// Shares of the board's white.
constexpr double least_darkness = 0.27;
constexpr double least_yellowness = 0.12;
constexpr double most_blue_in_yellow = 0.8;
/// Of the product with darkness.
constexpr double least_greenness = 0.008;
/// A speck that is darker than this is a peak of darkness too.
constexpr double darkest_light_speck = 0.36;

/// How much darker than its shade a magnet may look.
constexpr double most_extra_darkness = 0.14;
/// The share of its saturation that a speck usually has left.
constexpr double usual_speck_strength = 0.4;
/// The cosine of how far its hue may be off.
constexpr double speck_hue_tolerance = 0.78;

/// How far a peak falls within a speck's radius, as a share of its height. A line does not fall along itself.
constexpr double least_fall = 0.06;

// In cells.
constexpr double speck_radius = 0.15;
/// Nearer than this to red and to green, yellow is only their blend.
constexpr double least_speck_distance = 0.25;

/// Each stands for its opposite too.
std::array<cv::Point, 4> compass() {
    return {{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
}

/// The least share of its saturation that a magnet keeps, where the camera has so many pixels to a cell.
double least_strength_at(double camera_cell) {
    return std::max(0.12, 0.02 * (camera_cell - 8.5));
}

float darkness_of(const cv::Vec3f& share) {
    return 1 - (0.114F * share[0] + 0.587F * share[1] + 0.299F * share[2]);
}

bool is_part_of(const Disc& speck, const Disc& known) {
    const double reach = speck.magnet == known.magnet ? known.radius + speck_radius : known.radius;
    return cv::norm(speck.centre - known.centre) < std::max(reach, least_speck_distance);
}

/// The top of a parabola through a peak and its neighbours.
Pixel summit_of(const cv::Mat1f& heights, cv::Point peak) {
    const auto offset = [&](cv::Point way) {
        const double before = heights(peak) - heights(peak - way);
        const double after = heights(peak) - heights(peak + way);
        return std::clamp((before - after) / (2 * std::abs(before + after) + 1e-6), -0.5, 0.5);
    };
    return Pixel(peak) + Pixel(offset({1, 0}), offset({0, 1}));
}

class SpeckFinder {
public:
    SpeckFinder(const Image& sheet, const Image& expected, cv::Rect part, CellSize cell)
        : cell_(cell.in_sheet),
          least_strength_(least_strength_at(cell.in_frame)),
          reach_(std::max(2, cvRound(speck_radius * cell_))),
          corner_(part.tl() - cv::Point(reach_ + 1, reach_ + 1)),
          shares_(part.height + 2 * reach_ + 2, part.width + 2 * reach_ + 2),
          darkness_(shares_.size()),
          yellowness_(shares_.size()),
          greenness_(shares_.size()) {
        const cv::Rect whole({}, sheet.size());
        for (int y = 0; y < shares_.rows; ++y) {
            for (int x = 0; x < shares_.cols; ++x) {
                const cv::Point at = corner_ + cv::Point(x, y);
                cv::Vec3f share(1, 1, 1);
                for (int channel = 0; channel < 3 && whole.contains(at); ++channel)
                    share[channel] = static_cast<float>(sheet(at)[channel] / (expected(at)[channel] + 0.5));
                shares_(y, x) = share;
                darkness_(y, x) = darkness_of(share);
                yellowness_(y, x) = std::min(share[1], share[2]) - share[0];
                greenness_(y, x) =
                    std::max(0.0F, darkness_(y, x)) * (share[1] - std::max(share[0], share[2]));
            }
        }
    }

    void add_to(std::vector<Disc>& discs, const Shades& shades) const {
        const auto add = [&](const cv::Mat1f& heights, cv::Point peak) {
            const std::optional<Magnet> magnet = colour_at(peak, shades);
            if (!magnet) return;
            const Pixel centre = summit_of(heights, peak) + Pixel(corner_) + Pixel(0.5, 0.5);
            const Disc speck{centre / cell_, speck_radius, *magnet};
            if (std::ranges::none_of(discs, [&](const Disc& known) { return is_part_of(speck, known); }))
                discs.push_back(speck);
        };
        for (const cv::Point peak : peaks_of(darkness_, least_darkness)) add(darkness_, peak);
        for (const cv::Point peak : peaks_of(yellowness_, least_yellowness)) {
            if (darkness_(peak) <= darkest_light_speck && shares_(peak)[0] <= most_blue_in_yellow)
                add(yellowness_, peak);
        }
        // Green has the least colour, and a neighbour's drowns it. It is purest on the far side.
        for (const cv::Point peak : peaks_of(greenness_, least_greenness)) {
            if (darkness_(peak) >= least_darkness) add(greenness_, peak);
        }
    }

private:
    std::vector<cv::Point> peaks_of(const cv::Mat1f& heights, double least) const {
        std::vector<cv::Point> peaks;
        cv::Mat1f sharp;
        for (int y = reach_; y < heights.rows - reach_; ++y) {
            for (int x = reach_; x < heights.cols - reach_; ++x) {
                if (heights(y, x) < least) continue;
                if (sharp.empty()) sharp = sharpened(heights);
                if (is_peak(sharp, {x, y})) peaks.emplace_back(x, y);
            }
        }
        return peaks;
    }

    /// So that a small magnet beside a large one is a peak too, and not only its shoulder.
    static cv::Mat1f sharpened(const cv::Mat1f& heights) {
        cv::Mat1f sharp;
        cv::blur(heights, sharp, {5, 5});
        cv::addWeighted(heights, 1, sharp, -0.75, 0, sharp);
        return sharp;
    }

    bool is_peak(const cv::Mat1f& heights, cv::Point at) const {
        const double height = heights(at);
        return std::ranges::all_of(compass(), [&](cv::Point way) {
            if (std::max(heights(at + way), heights(at - way)) > height) return false;
            const cv::Point far = way * cvRound(reach_ / cv::norm(way));
            return (heights(at + far) + heights(at - far)) / 2 <= (1 - least_fall) * height;
        });
    }

    std::optional<Magnet> colour_at(cv::Point peak, const Shades& shades) const {
        const cv::Scalar shade = 255 * cv::mean(shares_(cv::Rect(peak - cv::Point(1, 1), cv::Size(3, 3))));
        // With its colour restored, or every pale orange would be taken for skin.
        const auto match =
            shades.match(camera::chroma_of(shade[2], shade[1], shade[0]) * (1 / usual_speck_strength),
                         speck_hue_tolerance);
        // The darker it is, the less it is blurred, and the more colour it must have. Black has too little.
        const double least = std::max(least_strength_, darkness_(peak) - 0.3);
        if (!match || match->strength * usual_speck_strength < least) return std::nullopt;
        const Colour own = shades[match->magnet];
        const float own_darkness = darkness_of(cv::Vec3f(own.blue, own.green, own.red) / 255);
        return darkness_(peak) <= own_darkness + most_extra_darkness ? std::optional(match->magnet)
                                                                     : std::nullopt;
    }

    int cell_;
    double least_strength_;
    /// A speck's radius in pixels. The maps go beyond the part by one more than this.
    int reach_;
    cv::Point corner_;
    /// Of what was expected, in each channel.
    cv::Mat3f shares_;
    cv::Mat1f darkness_;
    cv::Mat1f yellowness_;
    cv::Mat1f greenness_;
};

}  // namespace

void add_specks(const Image& sheet, const Image& expected, cv::Rect part, CellSize cell, const Shades& shades,
                std::vector<Disc>& discs) {
    SpeckFinder(sheet, expected, part, cell).add_to(discs, shades);
}

}  // namespace ludolog::camera
