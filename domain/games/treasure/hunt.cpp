#include "domain/games/treasure/hunt.hpp"

#include <functional>

namespace ludolog::treasure {

Hunt::Hunt(std::shared_ptr<const Level> level)
    : level_(std::move(level)),
      hidden_(level_->treasures),
      chart_{.ground = {level_->width, level_->height}, .digs_left = level_->digs} {
    for (const Treasure& treasure : hidden_) chart_.hidden_sides.push_back(treasure.side);
    std::sort(chart_.hidden_sides.begin(), chart_.hidden_sides.end(), std::greater());
}

Status Hunt::status() const {
    if (hidden_.empty()) return Status::Won;
    return chart_.digs_left == 0 ? Status::Lost : Status::Playing;
}

Find Hunt::find_at(Cell cell) const {
    if (chart_.ground[cell] != Ground::Untouched) return Find::DugBefore;
    return std::any_of(hidden_.begin(), hidden_.end(),
                       [&](const Treasure& each) { return each.contains(cell); })
               ? Find::Treasure
               : Find::Nothing;
}

void Hunt::dig(Cell cell) {
    walk_to(cell);
    if (chart_.ground[cell] != Ground::Untouched) return;
    ++chart_.digs_spent;
    if (chart_.digs_left) --*chart_.digs_left;
    auto nearest = hidden_.begin();
    int distance = nearest->distance_to(cell);
    for (auto each = nearest; each != hidden_.end() && distance > 0; ++each) {
        if (const int steps = each->distance_to(cell); steps < distance) {
            nearest = each;
            distance = steps;
        }
    }
    if (distance > 0) {
        chart_.ground[cell] = Ground::Hole;
        chart_.misses.push_back({cell, level_->hints ? std::optional(distance) : std::nullopt});
        return;
    }
    nearest->for_each_cell([&](Cell part) { chart_.ground[part] = Ground::Gold; });
    for (Miss& miss : chart_.misses)
        miss.is_explained = miss.is_explained || miss.distance == nearest->distance_to(miss.cell);
    chart_.hidden_sides.erase(
        std::find(chart_.hidden_sides.begin(), chart_.hidden_sides.end(), nearest->side));
    chart_.found.push_back(*nearest);
    hidden_.erase(nearest);
}

}  // namespace ludolog::treasure
