#pragma once

#include "workbench/camera/reader.hpp"

namespace ludolog::camera {

/// The magnets on the board, where a change counts only once it has held for a few frames.
class SteadyBoard {
public:
    static constexpr int frames_to_hold = 6;

    explicit SteadyBoard(RealBoard start)
        : board_(std::move(start)), latest_(board_), streaks_(board_.width(), board_.height()) {}

    const RealBoard& board() const { return board_; }
    /// From the first frame in which one is occluded until a change there would have counted.
    bool is_magnet_covered() const { return frames_in_view_ < frames_to_hold; }
    /// Occluded and unsettled cells keep their state.
    void add(const Reading& reading, const Grid<std::uint8_t>& unsettled);

private:
    RealBoard board_;
    /// As in the last frame.
    RealBoard latest_;
    /// For how many frames each colour has disagreed with the board.
    Grid<magnets::Counts> streaks_;
    /// For how many frames no magnet has been occluded.
    int frames_in_view_ = frames_to_hold;
};

}  // namespace ludolog::camera
