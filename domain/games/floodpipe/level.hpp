#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/result.hpp"
#include "domain/game/heading.hpp"
#include "domain/game/rows.hpp"
#include "domain/games/floodpipe/barrier.hpp"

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
    struct Extended;

    Heading heading{};
    Grid<Piece> pieces{};
    /// Whether opposite rims are joined.
    bool overflow = false;
    /// Always on a pipe. Only an unfinished level has none.
    std::optional<Cell> source{};
    /// Sorted, and each on a right or a lower side. One on a rim counts only with overflow.
    std::vector<Barrier> barriers{};

    /// The cell across a side, unless the rim or a barrier is in the way.
    std::optional<Cell> beyond(Cell cell, Side side) const {
        if (!barriers.empty() && has_barrier({cell, side})) return std::nullopt;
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
    /// These two take any side of a cell on the board.
    bool has_barrier(Barrier barrier) const;
    void set_barrier(Barrier barrier, bool stands);
    /// Whether everything is in range, which need not be so for a stored level.
    bool is_sound() const;

    bool operator==(const Level&) const = default;
    /// A tag's layout never changes, so a journal stores a level with barriers as `Extended`.
    bool is_extended() const { return !barriers.empty(); }
    void serialize(auto& archive, unsigned /*version*/) { archive(heading, pieces, overflow, source); }
};

struct Level::Extended {
    static constexpr std::uint16_t tag = 2;
    Level level;
    void serialize(auto& archive, unsigned /*version*/) { archive(level, level.barriers); }
};

/// Opens a closed edge, or closes an open one, from both of its sides.
inline void switch_edge(Level& level, Cell cell, Side side, Cell other) {
    level.pieces[cell] ^= side;
    level.pieces[other] ^= opposite(side);
}

/// Refuses a cell that is off the board or holds no pipe. `if_wall` is a whole sentence that says why a wall
/// will not do.
Outcome require_pipe(const Level& level, Cell cell, std::string_view if_wall);
/// The same for a source that was read from a file.
Outcome require_source(const Level& level, Cell cell);

/// What is in a cell, in words.
std::string describe_cell(const Level& level, Cell cell);

/// Whether one board can be reached from the other by turning pieces.
bool same_but_for_turns(const Grid<Piece>& a, const Grid<Piece>& b);

/// For every reader: throws BadInput, at `offset`, before a board of a wrong size is allocated.
Grid<Piece> walls_of_size(std::int64_t width, std::int64_t height, std::size_t offset);

std::vector<std::string> rows_of(const Grid<Piece>& pieces);
Level read_level(Fields& fields);
Value::Object write_level(const Level& level);

}  // namespace ludolog::floodpipe
