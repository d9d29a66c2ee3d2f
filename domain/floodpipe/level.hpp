#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/heading.hpp"
#include "domain/core/result.hpp"
#include "domain/core/rows.hpp"
#include "domain/floodpipe/piece.hpp"

namespace ludolog::floodpipe {

/// What the generator and `resize` go down to. Files may be narrower, because Net's boards can be.
constexpr int min_side = 2;
constexpr int max_side = 100;

/// The next cell in a direction, whether or not it is on the board.
constexpr Cell step_towards(Cell cell, Side side) {
    return {cell.x + (side == Right ? 1 : 0) - (side == Left ? 1 : 0),
            cell.y + (side == Down ? 1 : 0) - (side == Up ? 1 : 0)};
}

struct Level {
    static constexpr std::uint16_t tag = 1;

    Heading heading{};
    Grid<Piece> pieces{};
    /// Whether opposite rims are joined.
    bool overflow = false;
    /// Always on a pipe. Only an unfinished level has none.
    std::optional<Cell> source{};

    /// The cell across a side, if there is one.
    std::optional<Cell> beyond(Cell cell, Side side) const {
        const Cell next = step_towards(cell, side);
        if (pieces.contains(next)) return next;
        if (!overflow) return std::nullopt;
        return Cell{(next.x + pieces.width()) % pieces.width(), (next.y + pieces.height()) % pieces.height()};
    }
    /// Whether the pieces on both sides of that edge open towards it.
    bool is_joined(Cell cell, Side side) const {
        if (!opens(pieces[cell], side)) return false;
        const auto next = beyond(cell, side);
        return next && opens(pieces[*next], opposite(side));
    }
    bool is_pipe(Cell cell) const { return pieces.contains(cell) && pieces[cell] != wall; }
    int pipe_count() const;
    /// Whether everything is in range, which need not be so for a stored level.
    bool is_sound() const;

    bool operator==(const Level&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(heading, pieces, overflow, source); }
};

/// Refuses a cell that is off the board or holds no pipe.
Outcome require_pipe(const Level& level, Cell cell, std::string_view if_wall);

/// Whether one board can be reached from the other by turning pieces.
bool same_but_for_turns(const Grid<Piece>& a, const Grid<Piece>& b);

/// For every reader: throws BadInput, at `offset`, before a board of a wrong size is allocated.
Grid<Piece> walls_of_size(std::int64_t width, std::int64_t height, std::size_t offset);

std::vector<std::string> rows_of(const Grid<Piece>& pieces);
Level read_level(Fields& fields);
Value::Object write_level(const Level& level);

}  // namespace ludolog::floodpipe
