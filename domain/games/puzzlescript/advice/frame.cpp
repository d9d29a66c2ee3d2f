#include "domain/games/puzzlescript/advice/frame.hpp"

#include "domain/core/region.hpp"

namespace ludolog::puzzlescript {
namespace {

bool is_on_the_edge(const Rows& rows, Cell cell) {
    return cell.x == 0 || cell.y == 0 || cell.x + 1 == rows.width() || cell.y + 1 == rows.height();
}

/// The cells that those are joined to, past no wall.
Grid<std::uint8_t> flood_from(std::vector<Cell> open, const Rows& rows, const auto& is_wall) {
    Grid<std::uint8_t> flooded(rows.width(), rows.height());
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (!rows.contains(cell) || is_wall(cell) || std::exchange(flooded[cell], 1) != 0) continue;
        open.insert(open.end(), {cell + Cell{1, 0}, cell - Cell{1, 0}, cell + Cell{0, 1}, cell - Cell{0, 1}});
    }
    return flooded;
}

}  // namespace

Grid<std::uint8_t> frame_of(const Rows& rows, const Palette& palette) {
    const auto is_at_stake = [&](Cell cell) {
        const Palette::Entry& entry = palette.at(rows[cell]);
        return !entry.fixed.empty() || !entry.pieces.empty();
    };
    // Along the edge, what only looks like a wall counts too.
    const auto is_wall = [&](Cell cell) {
        const Palette::Entry& entry = palette.at(rows[cell]);
        return entry.has_obstacle || (is_on_the_edge(rows, cell) && entry.objects > 0 && !entry.has_player);
    };
    const Grid<std::uint8_t> inside = flood_from(rows.cells_where(is_at_stake), rows, is_wall);
    const std::vector<Cell> edge = rows.cells_where([&](Cell cell) { return is_on_the_edge(rows, cell); });
    std::vector<Cell> closed = edge;
    std::erase_if(closed, [&](Cell cell) { return inside[cell] != 0; });
    if (4 * closed.size() < 3 * edge.size()) return {rows.width(), rows.height()};
    const Grid<std::uint8_t> outside = flood_from(closed, rows, is_wall);
    Grid<std::uint8_t> frame = outside;
    for (const Cell cell : rows.cells_where(is_wall)) {
        for (const Cell near : Region{cell - Cell{1, 1}, 3, 3}.cells()) {
            if (!rows.contains(near) || outside[near] != 0) frame[cell] = 1;
        }
    }
    return frame;
}

}  // namespace ludolog::puzzlescript
