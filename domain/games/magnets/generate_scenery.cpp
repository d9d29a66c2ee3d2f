#include "domain/games/magnets/generate_scenery.hpp"

#include <algorithm>

#include "domain/games/magnets/generate_lane.hpp"

namespace ludolog::magnets::generation {
namespace {

class Scenery {
public:
    Scenery(Grid<Block>& blocks, const Trail& trail, Random& random)
        : blocks_(blocks), random_(random), on_trail_(blocks.width(), blocks.height()) {
        for (const Runner& runner : trail.steps) {
            for (const int row : {head_row_of(runner), foot_row_of(runner)}) {
                if (const Cell cell{cell_of(runner).x, row}; on_trail_.contains(cell)) on_trail_[cell] = 1;
            }
        }
    }

    /// In steps of a few columns, each near the one before.
    void add_roof() {
        const int deepest = std::max(2, blocks_.height() / 2);
        int depth = between(1, deepest, random_);
        for (int x = 0; x < blocks_.width();) {
            const int length = std::min(between(2, 5, random_), blocks_.width() - x);
            depth = std::clamp(depth + between(-1, 2, random_), 1, deepest);
            while (depth > 1 && !is_clear({x, 0}, length + 1, depth + 3)) --depth;
            for (int y = 0; y < depth; ++y) {
                if (is_clear({x, y}, length, 1)) fill({x, y}, length, Block::Cube);
            }
            x += length;
        }
    }

    void add_stalactites() {
        for (int tries = blocks_.size() / 6; tries > 0; --tries) {
            const Cell cell = any_cell();
            const int length = between(1, 3, random_);
            bool hangs = cell.y > 0 && cell.x + length <= blocks_.width();
            for (int x = cell.x; hangs && x < cell.x + length; ++x)
                hangs = blocks_[Cell{x, cell.y - 1}] == Block::Cube;
            if (hangs && is_clear({cell.x - 1, cell.y}, length + 2, 3)) fill(cell, length, Block::Spike);
        }
    }

    void add_clouds_and_islands() {
        constexpr int cells_for_one = 130;
        int wanted = 1 + blocks_.size() / cells_for_one;
        for (int tries = 12 * wanted; tries > 0 && wanted > 0; --tries) {
            const Cell cell = any_cell();
            const int length = between(3, 5 + blocks_.width() / 40, random_);
            const int rows = between(1, (length + 1) / 2, random_);
            const bool is_island = one_in(3, random_);
            const bool is_inside = cell.y > 0 && cell.x + length <= blocks_.width();
            if (!is_inside || !is_clear({cell.x - 2, cell.y - 2}, length + 4, rows + 4)) continue;
            // An island tapers downwards, and a cloud upwards.
            for (int row = 0; row < rows && (is_island || row < 2); ++row)
                fill({cell.x + row, cell.y + (is_island ? row : rows - 1 - row)}, length - 2 * row,
                     is_island ? Block::Cube : Block::Cloud);
            --wanted;
        }
    }

    /// Breaks up large masses of rock. A cavern is closed all round, so it is no part of the puzzle.
    void add_caverns() {
        constexpr int wall = 2;
        for (int tries = blocks_.size() / 60; tries > 0; --tries) {
            const Cell cell = any_cell();
            const int length = between(4, 14, random_);
            const int rows = between(2, 1 + length / 2, random_);
            if (!is_rock({cell.x - wall, cell.y - wall}, length + 2 * wall, rows + wall + 1)) continue;
            for (int row = 0; row < rows; ++row) {
                const int inset = std::min(std::max(0, rows - 1 - row), (length - 2) / 2);
                fill({cell.x + inset, cell.y + row}, length - 2 * inset, Block::Empty);
            }
            const int spikes = between(1, length - 1, random_);
            fill({cell.x + between(0, length - spikes, random_), cell.y + rows - 1}, spikes, Block::Spike);
        }
    }

private:
    Cell any_cell() { return blocks_.cell_at(random_.below(blocks_.size())); }

    static bool holds_for_all(Cell corner, int width, int height, const auto& holds) {
        for (int y = corner.y; y < corner.y + height; ++y) {
            for (int x = corner.x; x < corner.x + width; ++x) {
                if (!holds(Cell{x, y})) return false;
            }
        }
        return true;
    }

    /// Of blocks and of the trail. What lies beside or above the level is clear.
    bool is_clear(Cell corner, int width, int height) const {
        return corner.y + height <= blocks_.height() &&
               holds_for_all(corner, width, height, [this](Cell cell) {
                   return !blocks_.contains(cell) || (on_trail_[cell] == 0 && blocks_[cell] == Block::Empty);
               });
    }

    bool is_rock(Cell corner, int width, int height) const {
        return holds_for_all(corner, width, height, [this](Cell cell) {
            return blocks_.contains(cell) && blocks_[cell] == Block::Cube;
        });
    }

    void fill(Cell first, int length, Block block) {
        for (int x = first.x; x < first.x + length; ++x) blocks_[Cell{x, first.y}] = block;
    }

    Grid<Block>& blocks_;
    Random& random_;
    Grid<std::uint8_t> on_trail_;
};

}  // namespace

void add_scenery(Grid<Block>& blocks, const Trail& trail, Random& random) {
    Scenery scenery(blocks, trail, random);
    if (one_in(3, random)) {
        scenery.add_roof();
        scenery.add_stalactites();
    }
    scenery.add_clouds_and_islands();
    scenery.add_caverns();
}

}  // namespace ludolog::magnets::generation
