#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ludolog::floodpipe {

/// The set of a cell's open sides. None makes a wall, and no piece has all four.
using Piece = std::uint8_t;

/// One side, as its bit in a Piece.
enum Side : Piece { Up = 1, Right = 2, Down = 4, Left = 8 };
constexpr std::array<Side, 4> sides{Up, Right, Down, Left};

constexpr Piece wall = 0;
constexpr Piece all_sides = 15;

enum class Kind { Wall, End, Straight, Curve, Tee };

constexpr bool is_piece(int value) {
    return value >= 0 && value < all_sides;
}

constexpr bool opens(Piece piece, Side side) {
    return (piece & side) != 0;
}

constexpr int openings(Piece piece) {
    // One hex digit for each of the sixteen sets.
    return static_cast<int>(0x4332322132212110ULL >> (4U * (piece & 15U)) & 15U);
}

/// Whether it can take another opening.
constexpr bool has_room(Piece piece) {
    return openings(piece) < 3;
}

/// Turned clockwise by 0 to 4 quarters.
constexpr Piece turned(Piece piece, int quarters) {
    return static_cast<Piece>((piece << quarters | piece >> (4 - quarters)) & all_sides);
}

constexpr Side opposite(Side side) {
    return static_cast<Side>(turned(side, 2));
}

constexpr Kind kind_of(Piece piece) {
    switch (openings(piece)) {
        case 0: return Kind::Wall;
        case 1: return Kind::End;
        case 2: return piece == turned(piece, 2) ? Kind::Straight : Kind::Curve;
        default: return Kind::Tee;
    }
}

/// "T-piece", for messages.
std::string_view name_of(Kind kind);
std::string_view glyph_of(Piece piece);
/// Light, heavy and rounded box-drawing characters all read as pieces.
std::optional<Piece> piece_of_glyph(std::string_view glyph);
/// A glyph, or one of wall, end, straight, curve and tee.
std::optional<Piece> piece_of_word(std::string_view word);

}  // namespace ludolog::floodpipe
