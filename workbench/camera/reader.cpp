#include "workbench/camera/reader.hpp"

#include "domain/games/magnets/physics.hpp"
#include "workbench/camera/alignment.hpp"
#include "workbench/camera/expectation.hpp"

namespace ludolog::camera {
namespace {

/// More pixels than the camera has to a cell add nothing, and nor do more than the smallest magnet needs.
int cell_for(const BoardMap& map, cv::Size grid) {
    return std::clamp(cvRound(1.3 * map.smallest_cell(grid)), 10, 24);
}

Grid<std::uint8_t> cells_hidden_by(const cv::Mat1b& hidden, int side) {
    Grid<std::uint8_t> cells(hidden.cols / side, hidden.rows / side);
    const cv::Rect all = cv::boundingRect(hidden);
    // A magnet that touches an arm is lost with it, and so are the tips of its fingers.
    const int margin = side / 6;
    for (int index = 0; index < cells.size(); ++index) {
        const Cell at = cells.cell_at(index);
        const cv::Rect around =
            all & cv::Rect(at.x * side - margin, at.y * side - margin, side + 2 * margin, side + 2 * margin);
        cells[index] = !around.empty() && cv::countNonZero(hidden(around)) > 0 ? 1 : 0;
    }
    return cells;
}

}  // namespace

Reader::Reader(Calibration calibration, cv::Size grid)
    : calibration_(std::move(calibration)),
      grid_(grid),
      cell_(cell_for(calibration_.map, grid)),
      cell_in_frame_(calibration_.map.smallest_cell(grid)),
      rectifier_(calibration_.map, sheet_size()),
      surround_(calibration_, grid) {
    cv::Mat3f white;
    cv::resize(calibration_.lighting.white, white, sheet_size());
    white_ = white;
}

double Reader::tolerance() const {
    const BoardMap& map = calibration_.map;
    return std::max(2.5 * scale_of(map.frame_size()), 0.12 * map.smallest_cell(grid_));
}

bool Reader::is_in_line(const Image& frame, const Image& slide) const {
    return camera::is_in_line(frame, slide, calibration_, tolerance());
}

Image Reader::sheet_of(const Image& frame) const {
    Image sheet = rectifier_(frame);
    cv::GaussianBlur(sheet, sheet, {3, 3}, 0);
    return sheet;
}

Image Reader::expected(const Image& sheet, const Image& slide) const {
    return expected_sheet(sheet, slide, white_, calibration_.lighting.ambient);
}

Reading Reader::read(const Image& frame, const Image& slide, const Shades& shades) const {
    if (!is_in_line(frame, slide)) return blind();
    const Image sheet = sheet_of(frame);
    const bool is_turned =
        !shows_chevrons(frame, calibration_) && OrientationTest(sheet, white_, slide).is_turned();
    return is_turned ? blind() : read_sheet(frame, sheet, slide, shades);
}

std::optional<Orientation> Reader::orientation_in(const Image& frame, const Image& slide) const {
    if (shows_chevrons(frame, calibration_)) return std::nullopt;
    const std::optional<Orientation> found = OrientationTest(sheet_of(frame), white_, slide).best();
    return found && camera::is_in_line(frame, slide, calibration_.turned(*found), tolerance()) ? found
                                                                                               : std::nullopt;
}

Reading Reader::blind() const {
    return {{grid_.width, grid_.height}, {grid_.width, grid_.height, 1}, {}, false};
}

Reading Reader::read_sheet(const Image& frame, const Image& sheet, const Image& slide,
                           const Shades& shades) const {
    const Finds finds = find_magnets(sheet, expected(sheet, slide), surround_.entrances(frame, sheet.size()),
                                     {cell_, cell_in_frame_}, shades);
    Reading reading{{grid_.width, grid_.height}, cells_hidden_by(finds.hidden, cell_)};
    for (const Disc& disc : finds.discs) {
        const Cell cell{cvFloor(disc.centre.x), cvFloor(disc.centre.y)};
        if (!reading.occluded.contains(cell) || reading.occluded[cell] != 0) continue;
        reading.magnets[cell] |= magnets::bit_of(disc.magnet);
        reading.discs.push_back(disc);
    }
    return reading;
}

std::optional<Colour> Reader::shade_at(const Image& frame, const Image& slide, Pixel pixel) const {
    const Point at = calibration_.map.in_picture(pixel);
    if (!Box{0, 0, 1, 1}.contains(at) || frame.size() != calibration_.map.frame_size()) return std::nullopt;
    const Image sheet = sheet_of(frame);
    return camera::shade_at(sheet, expected(sheet, slide), {at.x * sheet.cols - 0.5, at.y * sheet.rows - 0.5},
                            0.1 * cell_);
}

}  // namespace ludolog::camera
