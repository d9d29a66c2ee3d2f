#pragma once

#include <memory>

#include "workbench/camera/slide_history.hpp"
#include "workbench/camera/steady_board.hpp"

namespace ludolog::camera {

enum class Phase {
    /// Before the start. The projector is to show the chevrons.
    Aiming,
    Watching,
    /// The picture is no longer where it was. The projector is to show the chevrons until it is found again.
    Realigning,
};

/// Where things stand after a frame.
struct Report {
    Phase phase = Phase::Aiming;
    /// Why no frame comes, or nothing.
    std::string outage{};
    Image frame{};
    /// Unless it is watching.
    Survey survey{};
    /// These three are there whenever the frame could be read.
    std::shared_ptr<const Reader> reader{};
    Image slide{};
    Reading reading{};
    /// What counts for the game.
    RealBoard board{};
    /// Whether something hides one of those magnets.
    bool is_magnet_covered = false;
    /// Whether it has watched for long enough that the magnets which were there already count.
    bool is_settled = false;
    /// Whether it has looked in vain for which way up the camera is. It needs to be shown the level still.
    bool is_disoriented = false;
};

/// Follows the magnets through a stream of frames. It has no thread and no clock of its own.
class Tracker {
public:
    /// `aspect` is the projected picture's width over its height. `board` has what the game holds already.
    Tracker(double aspect, RealBoard board) : aspect_(aspect), steady_(std::move(board)) {}

    /// Watches with the last calibration that held. Another level may have another size of board.
    void start(RealBoard board);

    /// `level` is what the projector shows at this moment, which the frame may not have caught up with.
    /// It is null while the projector shows anything else.
    Report step(const Image& frame, const Scene* level, const Shades& shades, Millis now);
    /// In place of a frame that has not come.
    Report miss(std::string cause) const {
        return {.phase = phase_, .outage = std::move(cause), .board = steady_.board()};
    }

private:
    void adopt(const Calibration& calibration);
    void enter(Phase phase);
    void aim(const Shades& shades, Report& report);
    void watch(const Shades& shades, Millis now, Report& report);
    bool orient(const Image& frame, const Image& slide);
    void realign(Report& report);

    double aspect_;
    Phase phase_ = Phase::Aiming;
    std::shared_ptr<const Reader> reader_;
    std::optional<SlideHistory> slides_;
    SteadyBoard steady_;
    std::optional<Millis> out_of_line_since_;
    /// The corners of the last survey, and for how many frames they have stood still.
    std::array<Pixel, 4> corners_;
    int still_frames_ = 0;
    int frames_read_ = 0;
    /// Whether a level's picture has shown which way up the calibration is, and how many frames have not.
    bool is_oriented_ = false;
    int frames_in_doubt_ = 0;
};

}  // namespace ludolog::camera
