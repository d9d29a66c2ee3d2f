#include "domain/floodpipe/level.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog::floodpipe {
namespace {

void read_row(std::string_view text, int y, Grid<Piece>& pieces) {
    if (const int length = count_characters(text); length != pieces.width()) {
        throw BadInput(
            error("ragged-rows",
                  cat("Row ", y, " has ", counted(length, "cell"), ", but row 0 has ", pieces.width(), "."),
                  cat("rows/", y)));
    }
    for (int x = 0; x < pieces.width(); ++x) {
        const std::string_view from_here = text;
        take_character(text);
        const std::string_view glyph = from_here.substr(0, from_here.size() - text.size());
        const auto piece = piece_of_glyph(glyph);
        if (!piece) {
            throw BadInput({Severity::Error,
                            "bad-piece",
                            cat(in_quotes(glyph), " at ", describe(Cell{x, y}),
                                " is not a piece. Pieces are ─│ ┌┐└┘ ├┤┬┴ ╴╵╶╷, and # is a wall."),
                            {{x, y}},
                            cat("rows/", y, "/", x)});
        }
        pieces[Cell{x, y}] = *piece;
    }
}

Grid<Piece> read_rows(const Value& value) {
    const Value::List& rows = value.as_list("\"rows\"");
    const int width = rows.empty() ? 0 : count_characters(rows.front().as_text("A row"));
    Grid<Piece> pieces = walls_of_size(width, std::ssize(rows), value.offset());
    int y = 0;
    for (const Value& row : rows) read_row(row.as_text("A row"), y++, pieces);
    return pieces;
}

}  // namespace

Cell step_towards(Cell cell, Side side) {
    switch (side) {
        case Up: return {cell.x, cell.y - 1};
        case Right: return {cell.x + 1, cell.y};
        case Down: return {cell.x, cell.y + 1};
        default: return {cell.x - 1, cell.y};
    }
}

std::optional<Cell> Level::beyond(Cell cell, Side side) const {
    const Cell next = step_towards(cell, side);
    if (pieces.contains(next)) return next;
    if (!overflow) return std::nullopt;
    return Cell{(next.x + pieces.width()) % pieces.width(), (next.y + pieces.height()) % pieces.height()};
}

bool Level::is_joined(Cell cell, Side side) const {
    if (!opens(pieces[cell], side)) return false;
    const auto next = beyond(cell, side);
    return next && opens(pieces[*next], opposite(side));
}

int Level::pipe_count() const {
    return pieces.size() - static_cast<int>(std::count(pieces.begin(), pieces.end(), wall));
}

bool Level::is_sound() const {
    return pieces.is_sound(max_side, max_side) && std::all_of(pieces.begin(), pieces.end(), is_piece) &&
           (!source || is_pipe(*source));
}

Outcome require_cell(const Level& level, Cell cell) {
    if (level.pieces.contains(cell)) return Done{};
    return Refusal{cat(describe(cell), " is off the board, which ends at ",
                       describe(Cell{level.pieces.width() - 1, level.pieces.height() - 1}), ".")};
}

Outcome require_pipe(const Level& level, Cell cell, std::string_view if_wall) {
    if (!level.pieces.contains(cell) || level.is_pipe(cell)) return require_cell(level, cell);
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
    const std::string size = cat("The board is ", width, "×", height);
    if (width > max_side || height > max_side) {
        throw BadInput("too-large", cat(size, ", but no side may be longer than ", max_side, "."), offset);
    }
    if (width < 1 || height < 1 || width * height < 2) {
        throw BadInput("too-small", cat(size, ", but it needs at least two cells."), offset);
    }
    return {static_cast<int>(width), static_cast<int>(height), wall};
}

std::vector<std::string> rows_of(const Grid<Piece>& pieces) {
    std::vector<std::string> rows;
    for (int y = 0; y < pieces.height(); ++y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < pieces.width(); ++x) row += glyph_of(pieces[Cell{x, y}]);
    }
    return rows;
}

Level read_level(Fields& fields) {
    Level level;
    if (const Value* overflow = fields.optional("overflow"))
        level.overflow = overflow->as_flag("\"overflow\"");
    const Value* source = fields.optional("source");
    level.pieces = read_rows(fields.required("rows"));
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
