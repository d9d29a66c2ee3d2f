#include "domain/games/puzzlescript/pushing/floor.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

constexpr std::uint8_t by_a_box = 1;
constexpr std::uint8_t by_a_wall = 2;

}  // namespace

Floor::Floor(const Warehouse& house)
    : house_(&house),
      is_goal_(house.neighbours.size()),
      is_taken_(house.neighbours.size()),
      visits_(house.neighbours.size()),
      queue_(house.neighbours.size()),
      arrived_by_(house.neighbours.size()) {
    for (const Spot goal : house.goals) is_goal_[goal] = true;
}

void Floor::set_boxes(std::span<const Spot> boxes) {
    std::fill(is_taken_.begin(), is_taken_.end(), 0);
    is_taken_.back() = by_a_wall;
    for (const Spot box : boxes) is_taken_[box] = by_a_box;
}

Floor::Spot Floor::walk_from(Spot start) {
    const std::uint32_t visit = ++visit_;
    visits_[start] = visit;
    queue_[0] = start;
    Spot first = start;
    std::size_t end = 1;
    for (std::size_t next = 0; next < end; ++next) {
        const std::array<Spot, 4> around = house_->neighbours[queue_[next]];
        for (std::uint8_t direction = 0; direction < 4; ++direction) {
            const Spot spot = around[direction];
            if (!is_free(spot) || visits_[spot] == visit) continue;
            visits_[spot] = visit;
            arrived_by_[spot] = direction;
            queue_[end++] = spot;
            first = std::min(first, spot);
        }
    }
    reached_ = end;
    return first;
}

std::vector<Input> Floor::way_to(Spot end) const {
    std::vector<Input> way;
    for (; end != queue_[0]; end = house_->neighbours[end][opposite_of(arrived_by_[end])])
        way.push_back(static_cast<Input>(arrived_by_[end]));
    std::reverse(way.begin(), way.end());
    return way;
}

bool Floor::is_deadlocked(Spot box, const std::vector<bool>& is_dead) {
    patience_ = 64;
    bool is_off_goal = false;
    return is_frozen(box, is_dead, is_off_goal) && is_off_goal;
}

/// While its neighbours are looked at, a box counts as a wall: it cannot be the first of them to move if they
/// are what holds it.
bool Floor::is_frozen(Spot box, const std::vector<bool>& is_dead, bool& is_off_goal) {
    if (--patience_ < 0) return false;
    bool rests_on_one_off_goal = !is_goal_[box];
    const auto is_held = [&](Spot one, Spot other) {
        const auto holds = [&](Spot spot) {
            return is_taken_[spot] == by_a_box && is_frozen(spot, is_dead, rests_on_one_off_goal);
        };
        return is_taken_[one] == by_a_wall || is_taken_[other] == by_a_wall ||
               (is_dead[one] && is_dead[other]) || holds(one) || holds(other);
    };
    const auto [up, down, left, right] = house_->neighbours[box];
    is_taken_[box] = by_a_wall;
    const bool is_stuck = is_held(up, down) && is_held(left, right);
    is_taken_[box] = by_a_box;
    is_off_goal = is_off_goal || (is_stuck && rests_on_one_off_goal);
    return is_stuck;
}

}  // namespace ludolog::puzzlescript
