#include "domain/games/floodpipe/level.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog::floodpipe {
namespace {

/// The same barrier, named by the cell to its left or above it.
Barrier normalised(Barrier barrier, const Grid<Piece>& pieces) {
    if (barrier.side == Right || barrier.side == Down) return barrier;
    const Cell other = step_towards(barrier.cell, barrier.side);
    return {{(other.x + pieces.width()) % pieces.width(), (other.y + pieces.height()) % pieces.height()},
            opposite(barrier.side)};
}

bool has_sound_barriers(const Level& level) {
    const auto is_in_range = [&](const Barrier& barrier) {
        return level.pieces.contains(barrier.cell) && (barrier.side == Right || barrier.side == Down);
    };
    const auto out_of_order = [](const Barrier& a, const Barrier& b) { return !(a < b); };
    const std::vector<Barrier>& all = level.barriers;
    return std::all_of(all.begin(), all.end(), is_in_range) &&
           std::adjacent_find(all.begin(), all.end(), out_of_order) == all.end();
}

Barrier read_barrier(const Value& value, const Grid<Piece>& pieces) {
    const Value::List& parts = value.as_list(tr("A barrier"));
    if (parts.size() != 3) {
        throw BadInput("bad-value", tr("A barrier is a column, a row and a side, as in [0, 1, \"right\"]."),
                       value.offset());
    }
    const Cell cell{parts[0].as_number(tr("A barrier's column"), 0, pieces.width() - 1),
                    parts[1].as_number(tr("A barrier's row"), 0, pieces.height() - 1)};
    const std::string& word = parts[2].as_text(tr("A barrier's side"));
    if (const auto side = side_of_word(trimmed(word))) return {cell, *side};
    throw BadInput("bad-value",
                   tr("A barrier's side must be up, right, down or left, not {word}.", in_quotes(word)),
                   parts[2].offset());
}

}  // namespace

int Level::pipe_count() const {
    return pieces.size() - static_cast<int>(std::count(pieces.begin(), pieces.end(), wall));
}

bool Level::has_barrier(Barrier barrier) const {
    return std::binary_search(barriers.begin(), barriers.end(), normalised(barrier, pieces));
}

void Level::set_barrier(Barrier barrier, bool stands) {
    barrier = normalised(barrier, pieces);
    const auto place = std::lower_bound(barriers.begin(), barriers.end(), barrier);
    if (stands == (place != barriers.end() && *place == barrier)) return;
    if (stands) {
        barriers.insert(place, barrier);
    } else {
        barriers.erase(place);
    }
}

bool Level::is_sound() const {
    return pieces.is_sound(max_side, max_side) && std::all_of(pieces.begin(), pieces.end(), is_piece) &&
           (!source || is_pipe(*source)) && has_sound_barriers(*this);
}

Outcome require_pipe(const Level& level, Cell cell, std::string_view if_wall) {
    if (!level.pieces.contains(cell) || level.is_pipe(cell)) return require_cell(level.pieces, cell);
    return Refusal{sentences({tr("{cell} is a wall.", describe(cell)), std::string(if_wall)})};
}

Outcome require_source(const Level& level, Cell cell) {
    if (level.is_pipe(cell)) return Done{};
    if (level.pieces.contains(cell))
        return Refusal{tr("The source {cell} is a wall. It must be on a pipe.", describe(cell))};
    const Cell last{level.pieces.width() - 1, level.pieces.height() - 1};
    return Refusal{
        tr("The source {cell} is off the board, which ends at {last}.", describe(cell), describe(last))};
}

std::string describe_cell(const Level& level, Cell cell) {
    std::vector<std::string> facts{std::string(name_of(kind_of(level.pieces[cell])))};
    if (level.source == cell) facts.push_back(tr("source"));
    for (const Side side : sides) {
        if (opens(level.pieces[cell], side)) facts.push_back(tr("open {side}", translated(word_for(side))));
        if (level.has_barrier({cell, side}))
            facts.push_back(tr("barrier {side}", translated(word_for(side))));
    }
    return summary_line(facts);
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
                                    tr("Pieces are ─│ ┌┐└┘ ├┤┬┴ ╴╵╶╷, and # is a wall."));
    if (source != nullptr) {
        const Cell cell = source->as_cell("\"source\"");
        if (const Outcome placed = require_source(level, cell); !placed)
            throw BadInput("bad-source", placed.refusal().reason, source->offset(), {cell});
        level.source = cell;
    }
    if (const Value* barriers = fields.optional("barriers")) {
        for (const Value& barrier : barriers->as_list("\"barriers\""))
            level.set_barrier(read_barrier(barrier, level.pieces), true);
    }
    return level;
}

Value::Object write_level(const Level& level) {
    Value::Object members{{"overflow", level.overflow},
                          {"source", level.source ? Value(*level.source) : Value()},
                          {"rows", Value::list_of(rows_of(level.pieces))}};
    // Left out if there are none, since stored results find their level by a hash of this.
    if (level.barriers.empty()) return members;
    Value::List barriers;
    for (const Barrier& barrier : level.barriers)
        barriers.emplace_back(Value::List{barrier.cell.x, barrier.cell.y, word_for(barrier.side)});
    members.push_back({"barriers", std::move(barriers)});
    return members;
}

}  // namespace ludolog::floodpipe
