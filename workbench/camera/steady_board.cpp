#include "workbench/camera/steady_board.hpp"

#include "domain/games/magnets/physics.hpp"

namespace ludolog::camera {
namespace {

/// A magnet on the line between two cells stays in the one where it was last seen.
Cell cell_for(const Disc& disc, const RealBoard& known, const RealBoard& latest) {
    constexpr double leeway = 0.1;
    for (const RealBoard* board : {&known, &latest}) {
        for (const double x : {0.0, -leeway, leeway}) {
            for (const double y : {0.0, -leeway, leeway}) {
                const Cell cell{cvFloor(disc.centre.x + x), cvFloor(disc.centre.y + y)};
                if (board->contains(cell) && has((*board)[cell], disc.magnet)) return cell;
            }
        }
    }
    return {cvFloor(disc.centre.x), cvFloor(disc.centre.y)};
}

}  // namespace

void SteadyBoard::add(const Reading& reading, const Grid<std::uint8_t>& unsettled) {
    RealBoard seen(board_.width(), board_.height());
    for (const Disc& disc : reading.discs) seen[cell_for(disc, board_, latest_)] |= bit_of(disc.magnet);
    frames_in_view_ = std::min(frames_in_view_ + 1, frames_to_hold);
    for (int cell = 0; cell < board_.size(); ++cell) {
        if (board_[cell] != 0 && reading.occluded[cell] != 0) frames_in_view_ = 0;
        if (unsettled[cell] != 0 && reading.occluded[cell] == 0) continue;
        for (const Magnet magnet : magnets::all_magnets) {
            int& streak = streaks_[cell][magnet];
            const bool differs =
                reading.occluded[cell] == 0 && has(seen[cell], magnet) != has(board_[cell], magnet);
            streak = differs ? streak + 1 : 0;
            if (streak < frames_to_hold) continue;
            board_[cell] ^= bit_of(magnet);
            streak = 0;
        }
    }
    latest_ = std::move(seen);
}

}  // namespace ludolog::camera
