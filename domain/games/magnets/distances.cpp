#include "domain/games/magnets/distances.hpp"

#include <limits>
#include <queue>

namespace ludolog::magnets {

Grid<int> distances_to(const std::vector<Cell>& targets, const Grid<Block>& blocks) {
    constexpr int steps_through_a_block = 24;
    Grid<int> distances(blocks.width(), blocks.height(), std::numeric_limits<int>::max());
    // A distance, and the index of a cell.
    using Open = std::pair<int, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    for (const Cell target : targets) open.emplace(0, blocks.index_of(target));
    while (!open.empty()) {
        const auto [distance, index] = open.top();
        open.pop();
        if (distance >= distances[index]) continue;
        distances[index] = distance;
        const bool is_in_the_way =
            distance > 0 && (blocks[index] == Block::Cube || blocks[index] == Block::Spike);
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            if (const Cell next = blocks.cell_at(index) + step; blocks.contains(next))
                open.emplace(distance + (is_in_the_way ? steps_through_a_block : 1), blocks.index_of(next));
        }
    }
    return distances;
}

}  // namespace ludolog::magnets
