#include "workbench/camera/finder.hpp"

#include <cstring>
#include <numbers>

#include <opencv2/imgproc.hpp>

#include "workbench/camera/specks.hpp"

namespace ludolog::camera {
namespace {

/// A pixel stands out if one channel is below this share of what was expected.
constexpr double darker = 0.78;
// Shares of a colour's own saturation and brightness. Blur and compression take much from a small magnet.
constexpr double least_pixel_strength = 0.3;
constexpr double least_magnet_strength = 0.45;
constexpr double least_brightness = 0.55;
// In cells.
constexpr double least_radius = 0.09;
constexpr double greatest_radius = 0.6;
/// In square cells: more than this that no magnet explains is an obstacle.
constexpr double least_obstacle = 0.3;
/// In square cells: the box round the magnets of two cells.
constexpr double largest_cluster = 3;

/// What may be a magnet, in pixels of the sheet.
struct Blob {
    Pixel centre;
    double radius = 0;
    Magnet magnet = Magnet::Red;
};

/// The marks of a sheet's pixels: nothing, something, or a colour.
constexpr uchar unknown = 1;
constexpr uchar mark_of(Magnet magnet) {
    return static_cast<uchar>(2 + static_cast<int>(magnet));
}

void for_each_pixel(cv::Size size, Pixel centre, double radius, const auto& visit) {
    for (int y = std::max(0, cvCeil(centre.y - radius));
         y <= std::min(size.height - 1, cvFloor(centre.y + radius)); ++y) {
        for (int x = std::max(0, cvCeil(centre.x - radius));
             x <= std::min(size.width - 1, cvFloor(centre.x + radius)); ++x) {
            if (const Pixel offset = Pixel(x, y) - centre; offset.dot(offset) <= radius * radius)
                visit(cv::Point(x, y));
        }
    }
}

class Finder {
public:
    Finder(const Image& sheet, const Image& expected, const cv::Mat1b& entrances, CellSize cell,
           const Shades& shades)
        : sheet_(sheet),
          expected_(expected),
          entrances_(entrances),
          size_(cell),
          cell_(cell.in_sheet),
          shades_(shades),
          marks_(sheet.size(), 0) {
        mark_pixels();
    }

    Finds find() const {
        Finds finds{{}, cv::Mat1b(sheet_.size(), 0)};
        std::vector<std::vector<cv::Point>> patches;
        cv::findContours(marks_, patches, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        for (const std::vector<cv::Point>& patch : patches) explain(patch, finds);
        return finds;
    }

private:
    void mark_pixels() {
        // The darkest nearby, so that a picture a pixel out of line does not stand out.
        Image darkest;
        cv::erode(expected_, darkest, {});
        cv::Mat3b shortfall;
        cv::addWeighted(darkest, darker, sheet_, -1, 0, shortfall);
        constexpr int run = 64;
        constexpr std::array<uchar, std::size_t{3} * run> nothing{};
        for (int y = 0; y < sheet_.rows; ++y) {
            const cv::Vec3b* row = shortfall[y];
            // Most of a sheet is as expected, and that is quickest seen for many pixels at once.
            for (int start = 0; start < sheet_.cols; start += run) {
                const int end = std::min(start + run, sheet_.cols);
                if (std::memcmp(row + start, nothing.data(), 3 * static_cast<std::size_t>(end - start)) == 0)
                    continue;
                for (int x = start; x < end; ++x) {
                    if ((row[x].val[0] | row[x].val[1] | row[x].val[2]) != 0) marks_(y, x) = mark_at({x, y});
                }
            }
        }
    }

    uchar mark_at(cv::Point pixel) const {
        const auto share = [&](int channel) {
            return 255.0 * sheet_(pixel)[channel] / (expected_(pixel)[channel] + 0.5);
        };
        const auto match = shades_.match(chroma_of(share(2), share(1), share(0)));
        return match && match->strength >= least_pixel_strength ? mark_of(match->magnet) : unknown;
    }

    /// A patch is magnets and their shadows, or else an obstacle, whatever colours it has.
    void explain(const std::vector<cv::Point>& outline, Finds& finds) const {
        const cv::Rect around = cv::boundingRect(outline);
        if (std::min(around.width, around.height) < 1.5 * least_radius * cell_) {
            if (may_have_specks(size_)) add_specks(sheet_, expected_, around, size_, shades_, finds.discs);
            return;
        }
        cv::Mat1b patch(around.size(), 0);
        cv::drawContours(patch, std::vector<std::vector<cv::Point>>{outline}, 0, 255, cv::FILLED, cv::LINE_8,
                         {}, 0, -around.tl());
        const cv::Mat marks = marks_(around) & patch;
        std::vector<Blob> blobs;
        for (const Magnet magnet : magnets::all_magnets)
            add_blobs(marks == mark_of(magnet), around.tl(), magnet, blobs);

        std::vector<Disc> discs;
        discs.reserve(blobs.size());
        for (const Blob& blob : blobs)
            discs.push_back({(blob.centre + Pixel(0.5, 0.5)) / cell_, blob.radius / cell_, blob.magnet});
        const auto all_is_explained = [&] {
            return area_beside(discs, marks, around.tl()) <= least_obstacle;
        };
        bool is_explained = cv::countNonZero(marks) <= least_obstacle * cell_ * cell_ || all_is_explained();
        // Not in a large obstacle: the folds of a sleeve are specks too.
        if (may_have_specks(size_) && (is_explained || around.area() <= largest_cluster * cell_ * cell_)) {
            add_specks(sheet_, expected_, around, size_, shades_, discs);
            is_explained = is_explained || all_is_explained();
        }
        if (!is_explained || has_entered(patch, around)) {
            finds.hidden(around).setTo(255, patch);
            return;
        }
        finds.discs.insert(finds.discs.end(), discs.begin(), discs.end());
    }

    /// What is marked and is neither a disc nor its shadow, in square cells.
    double area_beside(const std::vector<Disc>& discs, const cv::Mat& marks, cv::Point corner) const {
        cv::Mat rest = marks != 0;
        for (const Disc& disc : discs) {
            cv::circle(rest, disc.centre * cell_ - Pixel(0.5, 0.5) - Pixel(corner),
                       cvCeil((1.6 * disc.radius + 0.08) * cell_), 0, cv::FILLED);
        }
        cv::morphologyEx(rest, rest, cv::MORPH_OPEN, {});
        return 1.0 * cv::countNonZero(rest) / (cell_ * cell_);
    }

    bool has_entered(const cv::Mat1b& patch, cv::Rect around) const {
        if (cv::countNonZero(entrances_(around)) == 0) return false;
        // Without the thin line that the picture's own edge can leave.
        cv::Mat1b body;
        cv::morphologyEx(patch, body, cv::MORPH_OPEN, {}, {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
        return cv::countNonZero(body & entrances_(around)) > 0;
    }

    /// The largest circles that fit in a colour's pixels, which also parts magnets that touch.
    void add_blobs(const cv::Mat& pixels, cv::Point corner, Magnet magnet, std::vector<Blob>& blobs) const {
        if (cv::countNonZero(pixels) < std::pow(least_radius * cell_, 2)) return;
        cv::Mat1b padded;
        cv::copyMakeBorder(pixels, padded, 2, 2, 2, 2, cv::BORDER_CONSTANT);
        // Closes the hole that a glint leaves.
        cv::morphologyEx(padded, padded, cv::MORPH_CLOSE, {});
        cv::Mat1f depth;
        cv::distanceTransform(padded, depth, cv::DIST_L2, cv::DIST_MASK_5);
        const Pixel origin = corner - cv::Point(2, 2);
        for (;;) {
            double radius = 0;
            cv::Point deepest;
            cv::minMaxLoc(depth, nullptr, &radius, nullptr, &deepest);
            if (radius < least_radius * cell_ || radius > greatest_radius * cell_) return;
            const Blob blob{origin + middle_of(depth, deepest, radius), radius, magnet};
            if (is_magnet(blob)) blobs.push_back(blob);
            cv::circle(depth, deepest, cvCeil(1.5 * radius), 0, cv::FILLED);
        }
    }

    static Pixel middle_of(const cv::Mat1f& depth, cv::Point deepest, double radius) {
        Pixel sum;
        double total = 0;
        for_each_pixel(depth.size(), deepest, radius, [&](cv::Point pixel) {
            const double weight = std::pow(depth(pixel), 2);
            sum += Pixel(pixel) * weight;
            total += weight;
        });
        return sum / total;
    }

    bool is_magnet(const Blob& blob) const {
        const Colour shade = shade_at(sheet_, expected_, blob.centre, 0.7 * blob.radius);
        const auto match = shades_.match(chroma_of(shade.red, shade.green, shade.blue));
        const auto brightness = [](Colour colour) {
            return std::max({colour.red, colour.green, colour.blue});
        };
        return match && match->magnet == blob.magnet && match->strength >= least_magnet_strength &&
               brightness(shade) >= least_brightness * brightness(shades_[blob.magnet]) &&
               surrounded(blob) < 0.45;
    }

    /// The share of a ring around a blob that has its colour too. For part of a sleeve it is large.
    double surrounded(const Blob& blob) const {
        constexpr int spokes = 24;
        int same = 0;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const double angle = 2 * std::numbers::pi * spoke / spokes;
            const cv::Point pixel =
                blob.centre + Pixel(std::cos(angle), std::sin(angle)) * (1.4 * blob.radius + 1);
            same += pixel.inside({{}, marks_.size()}) && marks_(pixel) == mark_of(blob.magnet) ? 1 : 0;
        }
        return 1.0 * same / spokes;
    }

    const Image& sheet_;
    const Image& expected_;
    const cv::Mat1b& entrances_;
    CellSize size_;
    int cell_;
    const Shades& shades_;
    cv::Mat1b marks_;
};

}  // namespace

Finds find_magnets(const Image& sheet, const Image& expected, const cv::Mat1b& entrances, CellSize cell,
                   const Shades& shades) {
    return Finder(sheet, expected, entrances, cell, shades).find();
}

Colour shade_at(const Image& sheet, const Image& expected, Pixel centre, double radius) {
    cv::Vec3d seen;
    cv::Vec3d wanted(1, 1, 1);
    for_each_pixel(sheet.size(), centre, radius, [&](cv::Point pixel) {
        seen += sheet(pixel);
        wanted += expected(pixel);
    });
    const auto share = [&](int channel) {
        return cv::saturate_cast<uchar>(255 * seen[channel] / wanted[channel]);
    };
    return {share(2), share(1), share(0), 255};
}

}  // namespace ludolog::camera
