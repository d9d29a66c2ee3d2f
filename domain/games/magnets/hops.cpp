#include "domain/games/magnets/hops.hpp"

#include <cstdlib>

namespace ludolog::magnets {

HopFinder::HopFinder(const Grid<Block>& blocks, Work& work)
    : blocks_(blocks),
      work_(work),
      entered_(blocks.width(), blocks.height()),
      climbed_(blocks.width(), blocks.height()) {}

const Hop& HopFinder::from(const Launch& launch) {
    launch_ = launch;
    ++stamp_;
    hop_.landings.clear();
    hop_.climbs.clear();
    hop_.rightmost_column = 0;
    hop_.reaches_toilet = false;
    const Cell above = launch.from + Cell{0, -1};
    if (!is_open(above)) return hop_;
    trace_arc();
    try_climb(above, above.x);
    int cells = 0;
    for (enter(above); !open_.empty(); ++cells) {
        const Cell feet = open_.back();
        open_.pop_back();
        look_around(feet);
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) enter(feet + step);
    }
    // A cell takes about as long as two ticks.
    work_.spend(2 * (std::ssize(arc_) + cells));
    return hop_;
}

void HopFinder::trace_arc() {
    // Measured from the left side of the launch's cell.
    int front = cell_size + overhang + half_width - 1;
    int y = launch_.from.y * cell_size;
    int fall = launch_.is_jump ? -jumping_speed : 0;
    arc_.assign(2, y);
    for (int tick = 0; y < blocks_.height() * cell_size; ++tick) {
        front += tick < launch_.boost ? 2 * walking_speed : walking_speed;
        if (front / cell_size == std::ssize(arc_)) arc_.push_back(y);
        fall = std::min(fall + gravity, fastest_fall);
        y += fall;
        // A runner that is held back gets as high in the nearer columns.
        if (fall < 0) std::fill(arc_.begin(), arc_.end(), y);
    }
}

int HopFinder::highest_in(int column) const {
    // A runner that goes right may still overlap the column behind.
    const bool is_behind = !launch_.may_turn && column < launch_.from.x - 1;
    const auto distance = static_cast<std::size_t>(std::abs(column - launch_.from.x));
    return is_behind || distance >= arc_.size() ? 2 * max_height * cell_size : arc_[distance];
}

void HopFinder::enter(Cell feet) {
    if (!is_open(feet) || entered_[feet] == stamp_ || highest_in(feet.x) > (feet.y + 1) * cell_size) return;
    entered_[feet] = stamp_;
    open_.push_back(feet);
}

void HopFinder::look_around(Cell feet) {
    hop_.rightmost_column = std::max(hop_.rightmost_column, feet.x);
    const Cell head = feet + Cell{0, -1};
    const bool may_reach_up = highest_in(feet.x) - body_height + hazard_margin < feet.y * cell_size;
    if (blocks_[feet] == Block::Toilet || (may_reach_up && head.y >= 0 && blocks_[head] == Block::Toilet))
        hop_.reaches_toilet = true;
    if (const Cell floor = feet + Cell{0, 1}; blocks_.contains(floor)) {
        const Block block = blocks_[floor];
        if (block == Block::Cube || block == Block::Cloud || block == Block::Empty)
            hop_.landings.push_back(floor);
    }
    for (const Cell part : {feet, head}) {
        try_climb(part + Cell{1, 0}, feet.x);
        if (launch_.may_turn) try_climb(part + Cell{-1, 0}, feet.x);
    }
}

void HopFinder::try_climb(Cell green, int own_column) {
    if (!blocks_.contains(green) || climbed_[green] == stamp_ || blocks_[green] != Block::Empty) return;
    if (highest_in(green.x) - body_height >= (green.y + 1) * cell_size) return;
    if (!is_open({green.x, green.y - 1}) || !is_open({own_column, green.y - 1})) return;
    climbed_[green] = stamp_;
    hop_.climbs.push_back(green);
}

}  // namespace ludolog::magnets
