#include "workbench/camera/tracker.hpp"

#include <algorithm>

#include "workbench/camera/alignment.hpp"

namespace ludolog::camera {
namespace {

/// Long enough for a person to walk past, and for a wobbling tripod to settle.
constexpr Millis longest_out_of_line = 700;
constexpr int still_frames_to_realign = 3;
constexpr int most_frames_in_doubt = 15;

bool are_close(const std::array<Pixel, 4>& a, const std::array<Pixel, 4>& b, double pixels) {
    return std::equal(a.begin(), a.end(), b.begin(),
                      [&](Pixel one, Pixel other) { return cv::norm(one - other) <= pixels; });
}

}  // namespace

void Tracker::adopt(const Calibration& calibration) {
    reader_ = std::make_shared<const Reader>(calibration,
                                             cv::Size(steady_.board().width(), steady_.board().height()));
}

void Tracker::enter(Phase phase) {
    phase_ = phase;
    slides_.reset();
    out_of_line_since_.reset();
    still_frames_ = frames_read_ = frames_in_doubt_ = 0;
    if (phase != Phase::Watching) is_oriented_ = false;
}

void Tracker::start(RealBoard board) {
    steady_ = SteadyBoard(std::move(board));
    if (reader_) adopt(reader_->calibration());
    enter(reader_ ? Phase::Watching : Phase::Realigning);
}

Report Tracker::step(const Image& frame, const Scene* level, const Shades& shades, Millis now) {
    Report report{.frame = frame};
    if (phase_ == Phase::Aiming) {
        aim(shades, report);
    } else if (phase_ == Phase::Realigning) {
        realign(report);
    } else if (level == nullptr) {
        slides_.reset();
    } else {
        if (!slides_) slides_.emplace(*reader_, now);
        slides_->add(*level, now);
        if (slides_->covers_the_lag(now)) watch(shades, now, report);
    }
    report.phase = phase_;
    report.board = steady_.board();
    report.is_magnet_covered = steady_.is_magnet_covered();
    report.is_settled = frames_read_ == SteadyBoard::frames_to_hold;
    report.is_disoriented = frames_in_doubt_ == most_frames_in_doubt;
    return report;
}

/// Magnets are read here too, so that their colours can be checked and taught before the start.
void Tracker::aim(const Shades& shades, Report& report) {
    report.survey = survey(report.frame, aspect_);
    if (!report.survey.calibration) return;
    adopt(*report.survey.calibration);
    report.reader = reader_;
    report.slide = SlideMaker(reader_->sheet_size())(draw_calibration(aspect_, 1));
    report.reading = reader_->read_sheet(report.frame, reader_->sheet_of(report.frame), report.slide, shades);
}

void Tracker::watch(const Shades& shades, Millis now, Report& report) {
    const Image sheet = reader_->sheet_of(report.frame);
    const SlideHistory::Match match = slides_->match(sheet);
    // First, since the border is looked for by what the slide has there.
    if (!is_oriented_ && orient(report.frame, match.slide)) return;
    if (!reader_->is_in_line(report.frame, match.slide)) {
        out_of_line_since_ = out_of_line_since_.value_or(now);
        if (now - *out_of_line_since_ >= longest_out_of_line) enter(Phase::Realigning);
        return;
    }
    out_of_line_since_.reset();
    if (shows_chevrons(report.frame, reader_->calibration())) return;
    if (!is_oriented_) {
        frames_in_doubt_ = std::min(frames_in_doubt_ + 1, most_frames_in_doubt);
        return;
    }
    // No magnet is read where the picture has just changed, as it does where a notice is taken away.
    if (std::ranges::count(match.unsettled, 1) == 0)
        frames_read_ = std::min(frames_read_ + 1, SteadyBoard::frames_to_hold);
    report.reader = reader_;
    report.slide = match.slide;
    report.reading = reader_->read_sheet(report.frame, sheet, match.slide, shades);
    steady_.add(report.reading, match.unsettled);
}

/// Says whether watching starts afresh: with a turned calibration, or without the notice that was projected.
bool Tracker::orient(const Image& frame, const Image& slide) {
    const std::optional<Orientation> found = reader_->orientation_in(frame, slide);
    if (!found) return false;
    is_oriented_ = true;
    if (*found == Orientation{} && frames_in_doubt_ < most_frames_in_doubt) return false;
    adopt(reader_->calibration().turned(*found));
    enter(Phase::Watching);
    return true;
}

/// Either the chevrons are found in a new place, or the picture is back in its old one.
void Tracker::realign(Report& report) {
    report.survey = survey(report.frame, aspect_);
    const std::optional<Calibration>& found = report.survey.calibration;
    const bool is_back = !found && reader_ && reader_->is_in_line(report.frame, Image(1, 1, {255, 255, 255}));
    if (!found && !is_back) {
        still_frames_ = 0;
        return;
    }
    const std::array<Pixel, 4> corners = (found ? *found : reader_->calibration()).map.corners();
    still_frames_ = are_close(std::exchange(corners_, corners), corners, 1.5 * scale_of(report.frame.size()))
                        ? still_frames_ + 1
                        : 1;
    if (still_frames_ < still_frames_to_realign) return;
    if (found) adopt(*found);
    enter(Phase::Watching);
}

}  // namespace ludolog::camera
