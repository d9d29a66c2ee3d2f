#include "domain/games/puzzlescript/pushing/box_mover.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

/// More than all boxes together can need.
constexpr std::int32_t unreachable = 1 << 20;

}  // namespace

BoxMover::BoxMover(const Warehouse& house, Way way)
    : house_(&house),
      pulls_(way == Way::Pull),
      floor_(house),
      distances_(house.neighbours.size() * house.boxes.size(), unreachable),
      is_dead_(house.neighbours.size(), true),
      assignment_(house.boxes.size()),
      trial_(house.boxes.size()) {
    for (std::size_t end = 0; end < house.boxes.size(); ++end)
        measure_distances_to(end, pulls_ ? house.boxes[end] : house.goals[end]);
}

/// Those of one box in an empty warehouse, found backwards.
void BoxMover::measure_distances_to(std::size_t end, Spot spot) {
    const auto distance = [&](Spot from) -> std::int32_t& {
        return distances_[from * house_->boxes.size() + end];
    };
    distance(spot) = 0;
    std::vector<Spot> queue{spot};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Spot box = queue[next];
        is_dead_[box] = false;
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const Spot earlier = house_->neighbours[box][direction];
            const Spot player = pulls_ ? house_->neighbours[box][opposite_of(direction)]
                                       : house_->neighbours[earlier][direction];
            if (earlier == house_->wall() || player == house_->wall() || distance(earlier) != unreachable)
                continue;
            distance(earlier) = distance(box) + 1;
            queue.push_back(earlier);
        }
    }
}

Atoms BoxMover::position_of(const std::vector<Spot>& boxes, Spot player) {
    floor_.set_boxes(boxes);
    position_ = boxes;
    position_.push_back(floor_.walk_from(player));
    return position_;
}

void BoxMover::list_moves() {
    moves_.clear();
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
        const std::array<Spot, 4>& around = house_->neighbours[boxes_[box]];
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const Spot to = around[direction];
            const bool can_move =
                pulls_ ? floor_.is_reached(to) && floor_.is_free(house_->neighbours[to][direction])
                       : floor_.is_reached(around[opposite_of(direction)]) && floor_.is_free(to);
            if (can_move && !is_dead_[to]) moves_.push_back({box, direction});
        }
    }
}

void BoxMover::for_each_move(Atoms from, const std::function<void(Atoms)>& visit) {
    boxes_.assign(from.begin(), from.end() - 1);
    floor_.set_boxes(boxes_);
    floor_.walk_from(from.back());
    list_moves();
    assignment_.clear();
    for (std::size_t box = 0; box < boxes_.size(); ++box)
        assignment_.set_row(box, &distances_[boxes_[box] * boxes_.size()]);
    work_ += static_cast<std::int64_t>(20 + 2 * floor_.reached() + 2 * boxes_.size() * boxes_.size());

    for (const Move move : moves_) {
        const Spot to = target_of(move);
        floor_.move_box(boxes_[move.box], to);
        if (pulls_ || !floor_.is_deadlocked(to, is_dead_)) {
            position_ = boxes_;
            position_[move.box] = to;
            std::sort(position_.begin(), position_.end());
            position_.push_back(
                floor_.walk_from(pulls_ ? house_->neighbours[to][move.direction] : boxes_[move.box]));
            work_ += static_cast<std::int64_t>(30 + 2 * floor_.reached() + 2 * boxes_.size());
            visited_ = move;
            visit(position_);
        }
        floor_.move_box(to, boxes_[move.box]);
    }
}

std::optional<std::uint32_t> BoxMover::moves_left() {
    work_ += static_cast<std::int64_t>(8 * boxes_.size());
    trial_ = assignment_;
    trial_.set_row(visited_.box, &distances_[target_of(visited_) * boxes_.size()]);
    const std::int32_t cost = trial_.cost();
    return cost < unreachable ? std::optional(static_cast<std::uint32_t>(cost)) : std::nullopt;
}

}  // namespace ludolog::puzzlescript
