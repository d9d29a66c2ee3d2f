#pragma once

#include "domain/game/projection.hpp"
#include "workbench/camera/calibration.hpp"
#include "workbench/camera/finder.hpp"
#include "workbench/camera/rectifier.hpp"
#include "workbench/camera/surround.hpp"

namespace ludolog::camera {

/// What one frame says of the board.
struct Reading {
    RealBoard magnets{};
    /// Set for a cell that cannot be seen. It has no magnets here.
    Grid<std::uint8_t> occluded{};
    std::vector<Disc> discs{};
    /// If the picture is not where it was calibrated, every cell is occluded.
    bool is_in_line = true;
};

/// Reads the magnets on a grid that fills the projector's picture.
class Reader {
public:
    Reader(Calibration calibration, cv::Size grid);

    const Calibration& calibration() const { return calibration_; }
    cv::Size grid() const { return grid_; }
    /// How a sheet looks where the projector shows white.
    const Image& white() const { return white_; }
    cv::Size sheet_size() const { return grid_ * cell_; }

    /// `slide` is what the projector showed when the frame was taken. A frame that shows it turned or
    /// mirrored is out of line.
    Reading read(const Image& frame, const Image& slide, const Shades& shades) const;
    /// The reading of a frame that does not show the picture.
    Reading blind() const;
    /// The shade of what is at a pixel of a frame, or nothing if that is off the picture.
    std::optional<Colour> shade_at(const Image& frame, const Image& slide, Pixel pixel) const;

    /// How to turn the calibration, if the frame shows that and is then in line.
    std::optional<Orientation> orientation_in(const Image& frame, const Image& slide) const;

    // The parts of `read`.
    /// Whether the picture's border is where it was in calibration.
    bool is_in_line(const Image& frame, const Image& slide) const;
    Image sheet_of(const Image& frame) const;
    Reading read_sheet(const Image& frame, const Image& sheet, const Image& slide,
                       const Shades& shades) const;

private:
    /// In pixels.
    double tolerance() const;
    Image expected(const Image& sheet, const Image& slide) const;

    Calibration calibration_;
    cv::Size grid_;
    /// A cell's side in a sheet.
    int cell_;
    double cell_in_frame_;
    Rectifier rectifier_;
    Surround surround_;
    Image white_;
};

}  // namespace ludolog::camera
