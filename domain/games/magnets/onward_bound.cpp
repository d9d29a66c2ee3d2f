#include "domain/games/magnets/onward_bound.hpp"

namespace ludolog::magnets {

OnwardBound::OnwardBound(const Level& level, Work& work)
    : blocks_(level.blocks), needs_(blocks_.width(), blocks_.height()) {
    for (const Cell toilet : level.cells_of(Block::Toilet))
        first_toilet_column_ = std::min(first_toilet_column_, toilet.x);
    for (Needs& needs : needs_) {
        for (auto& by_range : needs) by_range.fill(impossible);
    }
    // Columns are filled in from the right. A hop ends further right than it began, unless the runner sinks
    // through a cloud, lands on one or drops from the start; there the columns are gone over until they
    // agree.
    std::vector<Cell> exceptions = level.cells_of(Block::Cloud);
    exceptions.push_back(level.cells_of(Block::Start).at(0));
    HopFinder hops(blocks_, work);
    for (int x = blocks_.width() - 1; x >= 0 && !work.is_used_up();) {
        bool has_changed = false;
        for (int y = 0; y < blocks_.height(); ++y) has_changed = improve({x, y}, hops) || has_changed;
        const auto is_near = [x](Cell cell) { return cell.x >= x && cell.x <= x + 2; };
        const bool goes_back = has_changed && std::any_of(exceptions.begin(), exceptions.end(), is_near);
        x = goes_back ? std::min(x + 1, blocks_.width() - 1) : x - 1;
    }
}

bool OnwardBound::improve(Cell from, HopFinder& hops) {
    constexpr int ticks_per_column = cell_size / (2 * walking_speed);
    Needs needs{};
    for (const bool is_jump : {false, true}) {
        const Hop* hop = nullptr;
        for (int range = 0; range <= full_range; ++range) {
            const int boost = std::max(0, range - 2) * ticks_per_column;
            if (hop == nullptr || boost > 0) hop = &hops.from({from, is_jump, boost});
            needs[is_jump ? 1 : 0][static_cast<std::size_t>(range)] = cheapest(from, *hop, from.x + range);
        }
    }
    return std::exchange(needs_[from], needs) != needs;
}

int OnwardBound::cheapest(Cell from, const Hop& hop, int boost_end) const {
    if (hop.reaches_toilet) return 0;
    const auto is = [&](Cell cell, Block block) { return blocks_.contains(cell) && blocks_[cell] == block; };
    // The runner cannot get through what it stands on, or through a magnet over its head.
    const bool may_sink =
        is(from, Block::Cloud) || is(from + Cell{1, 0}, Block::Cloud) || is(from + Cell{0, -1}, Block::Start);
    // From a toilet's column on, one blue magnet may do.
    int least = hop.rightmost_column >= first_toilet_column_ ? 1 : impossible;
    for (const Cell cell : hop.landings) {
        const Block block = blocks_[cell];
        if (block == Block::Cloud ? cell.x >= boost_end : cell.x <= from.x && !may_sink) continue;
        least = std::min(least, block == Block::Empty ? need_with_new_magnet(cell, false, boost_end)
                                                      : need(cell, false, boost_end));
    }
    for (const Cell cell : hop.climbs) {
        if (cell.x > from.x || cell == from + Cell{0, -1})
            least = std::min(least, need_with_new_magnet(cell, true, boost_end));
    }
    return least;
}

int OnwardBound::need_with_new_magnet(Cell cell, bool is_climbed, int boost_end) const {
    const int boosted = cell.x + full_range;
    const int with_effect = std::min(
        {1 + need(cell, true, boost_end), 1 + need(cell, false, boosted), 2 + need(cell, true, boosted)});
    return std::min(1 + need(cell, false, boost_end), with_effect + (is_climbed ? 1 : 0));
}

int OnwardBound::need(Cell from, bool is_jump, int boost_end) const {
    const int range = std::clamp(boost_end - from.x, 0, full_range);
    return needs_[from][is_jump ? 1 : 0][static_cast<std::size_t>(range)];
}

int OnwardBound::end_of_boost(const Runner& runner) {
    if (runner.boost == 0) return 0;
    return (runner.x + runner.boost * 2 * walking_speed - overhang + cell_size - 1) / cell_size + 1;
}

int OnwardBound::from_footing(const Runner& runner) const {
    const Cell from{left_column_of(runner), runner.y / cell_size};
    return blocks_.contains(from) ? need(from, runner.fall < 0, end_of_boost(runner)) : impossible;
}

// The rest of a win starts from the last magnet on its way that is there already, or else from the footing.
int OnwardBound::needed(const Runner& runner, int from_last_footing, std::span<const Pile> piles) const {
    const bool goes_right = runner.direction > 0;
    if (!goes_right && right_column_of(runner) >= first_toilet_column_) return 0;
    const int first_column = first_column_for(runner);
    int boost_end = end_of_boost(runner);
    bool may_go_right = goes_right;
    for (const auto [cell, colours] : piles) {
        if (cell.x < first_column) continue;
        const bool is_blue = has(colours, Magnet::Blue);
        if (is_blue && cell.x + 1 >= first_toilet_column_) return 0;
        if (is_blue && cell.x <= right_column_of(runner)) may_go_right = true;
        if (is_blue || has(colours, Magnet::Yellow)) boost_end = std::max(boost_end, cell.x + full_range);
    }
    if (!may_go_right) return impossible;
    int least = goes_right ? from_last_footing : impossible;
    for (const auto [cell, colours] : piles) {
        if (cell.x < first_column) continue;
        const bool is_jump = has(colours, Magnet::Red);
        least =
            std::min({least, need(cell, is_jump, boost_end), 1 + need(cell, is_jump, cell.x + full_range)});
    }
    return least;
}

}  // namespace ludolog::magnets
