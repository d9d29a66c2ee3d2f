#pragma once

#include <array>
#include <cstdint>

#include "domain/game/view.hpp"

namespace ludolog {

struct Hint;

/// The calibration picture's top-left chevron: its outer corner first, then clockwise. The other
/// one is the same, turned half round the picture's centre.
std::array<Point, 6> chevron_in(double width, double height);

/// White, with a red chevron at the top left and another at the bottom right.
Scene draw_calibration(double width, double height);

/// The capability of a view that heeds `Look::projection`.
class Projectable {
protected:
    ~Projectable() = default;
};

/// What stands on each cell of a real board: one bit for each colour.
using RealBoard = Grid<std::uint8_t>;

/// The capability of a view that is projected on a board, and played with real pieces before a camera.
class RealPieces {
public:
    /// The pieces that the game holds.
    virtual RealBoard pieces() const = 0;
    /// From now on the pieces come from this board, not from the pointer. Those that the rules
    /// refuse are marked. Without a board, the pointer has the game again.
    virtual void see(std::optional<RealBoard> board) = 0;
    /// The commands that bring the game in line with the board.
    virtual Commands catch_up() const = 0;
    /// Why a piece on the board does not count, or nothing.
    virtual std::string why_ignored() const = 0;

    /// Whether each run waits for a sign from the board, or for Enter. The pieces that are there already are
    /// no such sign.
    virtual void wait_for_players(bool waits) = 0;
    virtual bool is_waiting() const = 0;
    /// While someone covers a piece, and so may be moving it, no run starts.
    virtual void set_piece_covered(bool is_covered) = 0;
    /// To be projected, or null.
    virtual void show_hint(const Hint* hint) = 0;

protected:
    ~RealPieces() = default;
};

}  // namespace ludolog
