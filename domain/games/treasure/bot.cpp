#include "domain/games/treasure/bot.hpp"

#include <algorithm>
#include <functional>

namespace ludolog::treasure {
namespace {

/// Visits each possible place which is exactly `distance` steps from a cell.
void for_each_place_at(int distance, Cell cell, const Places& places, const auto& visit) {
    const int side = places.side();
    for (int y = std::max(0, cell.y - side + 1 - distance);
         y <= std::min(places.cover().height() - side, cell.y + distance); ++y) {
        const int across = distance - Treasure{{cell.x, y}, side}.distance_to(cell);
        const int left = cell.x - side + 1 - across;
        const int right = cell.x + across;
        for (int x = left; x <= right; x += across == 0 ? 1 : right - left) {
            if (places.is_possible({x, y})) visit(Cell{x, y});
        }
    }
}

}  // namespace

void Bot::learn(const Chart& chart) {
    if (!shortlist_) {
        for (const int side : chart.hidden_sides) {
            if (places_.empty() || places_.back().side() != side)
                places_.emplace_back(side, chart.ground.width(), chart.ground.height());
        }
        shortlist_.emplace(chart.ground.width(), chart.ground.height());
    }
    for (; misses_known_ < chart.misses.size(); ++misses_known_) {
        const Miss& miss = chart.misses[misses_known_];
        for (Places& each : places_) each.rule_out_nearer_than(miss.distance.value_or(1), miss.cell);
        if (miss.distance) open_hints_.push_back(misses_known_);
    }
    for (; finds_known_ < chart.found.size(); ++finds_known_) {
        for (Places& each : places_) each.rule_out_overlaps(chart.found[finds_known_]);
    }
    std::erase_if(open_hints_, [&](std::size_t index) { return chart.misses[index].is_explained; });
}

void Bot::weigh(const Chart& chart) {
    for (Places& each : places_) {
        const auto [first, end] = std::equal_range(chart.hidden_sides.begin(), chart.hidden_sides.end(),
                                                   each.side(), std::greater());
        each.share_out(static_cast<int>(end - first));
    }
    // A hint says that some treasure lies on a ring. The less was expected there, the more each of its
    // places gains, and a place on several rings gains from all.
    for (const std::size_t index : open_hints_) {
        const Miss& miss = chart.misses[index];
        const auto for_each_on_ring = [&](const auto& visit) {
            for (Places& each : places_) {
                if (each.share() > 0)
                    for_each_place_at(*miss.distance, miss.cell, each,
                                      [&](Cell place) { visit(each, place); });
            }
        };
        double expected = 0;
        for_each_on_ring([&](const Places& each, Cell /*place*/) { expected += each.share(); });
        for_each_on_ring([&](Places& each, Cell place) { each.raise(place, 1 + 1 / expected); });
    }
}

Cell Bot::next_dig(const Chart& chart) {
    learn(chart);
    weigh(chart);
    // Of equally likely cells, one at the rim makes the best of a hint: the field cuts its ring short.
    const bool expects_a_hint = chart.misses.empty() || chart.misses.front().distance;
    const Preference preference{{chart.ground.width() / 2, chart.ground.height() / 2},
                                expects_a_hint ? -1e-4 : 1e-4};
    const std::vector<Cell>& cells = shortlist_->best(places_, preference);
    if (cells.size() == 1) return cells.front();
    // The running sums settle what is left, rounding and all. Seeded games and hints depend on that choice.
    std::vector<double> worths(cells.size());
    for (Places& each : places_) {
        if (each.share() > 0) each.add_likelihoods(cells, worths);
    }
    for (std::size_t index = 0; index < cells.size(); ++index) worths[index] *= preference.at(cells[index]);
    return cells.at(
        static_cast<std::size_t>(std::max_element(worths.begin(), worths.end()) - worths.begin()));
}

}  // namespace ludolog::treasure
