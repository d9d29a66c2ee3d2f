#include "domain/floodpipe/level.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog::floodpipe {

int Level::pipe_count() const {
    return pieces.size() - static_cast<int>(std::count(pieces.begin(), pieces.end(), wall));
}

bool Level::is_sound() const {
    return pieces.is_sound(max_side, max_side) && std::all_of(pieces.begin(), pieces.end(), is_piece) &&
           (!source || is_pipe(*source));
}

Outcome require_pipe(const Level& level, Cell cell, std::string_view if_wall) {
    if (!level.pieces.contains(cell) || level.is_pipe(cell)) return require_cell(level.pieces, cell);
    return Refusal{cat(describe(cell), " is a wall. ", if_wall)};
}

bool same_but_for_turns(const Grid<Piece>& a, const Grid<Piece>& b) {
    const auto alike = [](Piece x, Piece y) {
        return is_piece(x) && is_piece(y) && kind_of(x) == kind_of(y);
    };
    return a.width() == b.width() && a.height() == b.height() &&
           std::equal(a.begin(), a.end(), b.begin(), b.end(), alike);
}

Grid<Piece> walls_of_size(std::int64_t width, std::int64_t height, std::size_t offset) {
    check_grid_size(width, height, {max_side, max_side}, offset);
    return {static_cast<int>(width), static_cast<int>(height), wall};
}

std::vector<std::string> rows_of(const Grid<Piece>& pieces) {
    return write_rows(pieces, glyph_of);
}

Level read_level(Fields& fields) {
    Level level;
    if (const Value* overflow = fields.optional("overflow"))
        level.overflow = overflow->as_flag("\"overflow\"");
    const Value* source = fields.optional("source");
    level.pieces = read_rows<Piece>(fields.required("rows"), {max_side, max_side}, piece_of_glyph,
                                    "Pieces are ─│ ┌┐└┘ ├┤┬┴ ╴╵╶╷, and # is a wall.");
    if (source != nullptr) {
        const Cell cell = source->as_cell("\"source\"");
        if (const Outcome placed = require_pipe(level, cell, "It must be on a pipe."); !placed) {
            throw BadInput("bad-source", cat("The source ", placed.refusal().reason), source->offset(),
                           {cell});
        }
        level.source = cell;
    }
    return level;
}

Value::Object write_level(const Level& level) {
    return {{"overflow", level.overflow},
            {"source", level.source ? Value(*level.source) : Value()},
            {"rows", Value::list_of(rows_of(level.pieces))}};
}

}  // namespace ludolog::floodpipe
