#include "domain/games/puzzlescript/pushing/push_search.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::puzzlescript {

PushSearch::PushSearch(const Warehouse& house)
    : house_(&house), sides_{Side{{house, BoxMover::Way::Push}}, Side{{house, BoxMover::Way::Pull}}} {
    add_root(0, house.boxes, house.player);
    // The last push leaves the player beside a box.
    for (const Spot goal : house.goals) {
        for (const Spot spot : house.neighbours[goal]) {
            if (spot != house.wall() && !std::binary_search(house.goals.begin(), house.goals.end(), spot))
                add_root(1, house.goals, spot);
        }
    }
}

void PushSearch::add_root(std::uint8_t side, const std::vector<Spot>& boxes, Spot player) {
    const PositionId id = table_.find_or_add(sides_[side].mover.position_of(boxes, player));
    if (id < nodes_.size()) return;
    nodes_.push_back({id, 0, side});
    for (BucketQueue& queue : sides_[side].queues) queue.push(0, id);
}

bool PushSearch::advance() {
    Side& side = sides_[sides_[0].mover.work() <= sides_[1].mover.work() ? 0 : 1];
    BucketQueue& queue = side.queues[side.turns++ % side.queues.size()];
    std::optional<PositionId> id = queue.pop();
    while (id && nodes_[*id].is_expanded) id = queue.pop();
    if (!id) return false;
    nodes_[*id].is_expanded = true;
    side.mover.for_each_move(table_[*id], [this, parent = *id](Atoms position) { add(parent, position); });
    return true;
}

void PushSearch::add(PositionId parent, Atoms position) {
    const Node node{parent, static_cast<std::uint16_t>(nodes_[parent].depth + 1), nodes_[parent].side};
    const PositionId id = table_.find_or_add(position);
    if (id < nodes_.size()) {
        if (!first_win_ && nodes_[id].side != node.side)
            first_win_ = node.side == 0 ? inputs_through(parent, id) : inputs_through(id, parent);
        return;
    }
    nodes_.push_back(node);
    Side& side = sides_[node.side];
    if (const std::optional<std::uint32_t> left = side.mover.moves_left()) {
        side.queues[0].push(*left, id);
        side.queues[1].push(*left + node.depth, id);
    }
}

/// The two are one push apart.
std::vector<Input> PushSearch::inputs_through(PositionId pushed, PositionId pulled) const {
    std::vector<PositionId> path{pushed};
    const auto follow_to_the_root = [&] {
        while (nodes_[path.back()].parent != path.back()) path.push_back(nodes_[path.back()].parent);
    };
    follow_to_the_root();
    std::reverse(path.begin(), path.end());
    path.push_back(pulled);
    follow_to_the_root();

    std::vector<Input> inputs;
    Floor floor(*house_);
    Spot player = house_->player;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Atoms before = table_[path[step - 1]].first(house_->boxes.size());
        const Atoms after = table_[path[step]].first(house_->boxes.size());
        const auto only_in = [](Atoms these, Atoms others) {
            Spot spot = 0;
            std::set_difference(these.begin(), these.end(), others.begin(), others.end(), &spot);
            return spot;
        };
        const std::array<Spot, 4>& around = house_->neighbours[only_in(before, after)];
        const auto direction = static_cast<std::size_t>(
            std::find(around.begin(), around.end(), only_in(after, before)) - around.begin());
        floor.set_boxes(before);
        floor.walk_from(std::exchange(player, only_in(before, after)));
        const std::vector<Input> way = floor.way_to(around.at(opposite_of(direction)));
        inputs.insert(inputs.end(), way.begin(), way.end());
        inputs.push_back(static_cast<Input>(direction));
    }
    return inputs;
}

}  // namespace ludolog::puzzlescript
