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
    /// Occluded and unsettled cells keep their state.
    void add(const Reading& reading, const Grid<std::uint8_t>& unsettled);

private:
    RealBoard board_;
    /// As in the last frame.
    RealBoard latest_;
    /// For how many frames each colour has disagreed with the board.
    Grid<magnets::Counts> streaks_;
};

}  // namespace ludolog::camera
