#include "domain/games/treasure/bot.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

namespace ludolog::treasure {
namespace {

using Weights = std::map<int, Grid<double>, std::greater<>>;

bool agrees_with(const Chart& chart, const Treasure& place) {
    return std::none_of(
               chart.misses.begin(), chart.misses.end(),
               [&](const Miss& miss) { return place.distance_to(miss.cell) < miss.distance.value_or(1); }) &&
           std::none_of(chart.found.begin(), chart.found.end(),
                        [&](const Treasure& found) { return place.overlaps(found); });
}

/// By side, worked out from nothing but the chart.
Weights plain_weights(const Chart& chart) {
    Weights even;
    for (const int side : std::set(chart.hidden_sides.begin(), chart.hidden_sides.end())) {
        Grid<double> places(chart.ground.width() - side + 1, chart.ground.height() - side + 1);
        const auto possible = places.cells_where([&](Cell at) { return agrees_with(chart, {at, side}); });
        const auto hidden = std::count(chart.hidden_sides.begin(), chart.hidden_sides.end(), side);
        for (const Cell at : possible)
            places[at] = static_cast<double>(hidden) / static_cast<double>(possible.size());
        even[side] = places;
    }
    Weights weights = even;
    for (const Miss& miss : chart.misses) {
        if (!miss.distance || miss.is_explained) continue;
        double expected = 0;
        std::vector<double*> ring;
        for (auto& [side, places] : weights) {
            for (int index = 0; index < places.size(); ++index) {
                if (Treasure{places.cell_at(index), side}.distance_to(miss.cell) != miss.distance) continue;
                expected += even[side][index];
                ring.push_back(&places[index]);
            }
        }
        for (double* weight : ring) *weight = std::min(1e9, *weight * (1 + 1 / expected));
    }
    return weights;
}

/// Takes the running sums over the whole field.
Cell plain_dig(const Chart& chart) {
    const auto at = [](const Grid<double>& grid, Cell cell) { return grid.contains(cell) ? grid[cell] : 0; };
    Grid<double> worths(chart.ground.width(), chart.ground.height());
    for (const auto& [side, places] : plain_weights(chart)) {
        Grid<double> across(worths.width(), worths.height());
        Grid<double> down = across;
        for (int index = 0; index < worths.size(); ++index) {
            const auto [x, y] = worths.cell_at(index);
            across[index] = at(across, {x - 1, y}) + (at(places, {x, y}) - at(places, {x - side, y}));
            down[index] = at(down, {x, y - 1}) + (across[index] - at(across, {x, y - side}));
            worths[index] += down[index];
        }
    }
    const bool expects_a_hint = chart.misses.empty() || chart.misses.front().distance;
    const Preference preference{{worths.width() / 2, worths.height() / 2}, expects_a_hint ? -1e-4 : 1e-4};
    for (int index = 0; index < worths.size(); ++index) worths[index] *= preference.at(worths.cell_at(index));
    return worths.cell_at(static_cast<int>(std::max_element(worths.begin(), worths.end()) - worths.begin()));
}

TEST(TreasureBot, DigsWhereItWouldIfItWeighedTheWholeFieldEachTime) {
    Random chance(1);
    int digs = 0;
    for (int round = 0; round < 200; ++round) {
        Level level{.width = 1 + chance.below(17), .height = 1 + chance.below(13), .hints = round % 2 == 1};
        const int side = 1 + chance.below(4);
        for (int count = 1 + chance.below(5); count > 0; --count)
            level.treasures.push_back({{}, round % 3 == 0 ? 1 + chance.below(4) : side});
        const std::optional<std::vector<Treasure>> places = scattered(level, chance);
        if (!places) continue;
        level.treasures = *places;
        Hunt hunt(std::make_shared<const Level>(level));
        for (Bot bot; hunt.status() == Status::Playing; ++digs) {
            const Cell cell = bot.next_dig(hunt.chart());
            ASSERT_EQ(cell, plain_dig(hunt.chart())) << round;
            // A hint comes from a bot that joins the hunt late.
            ASSERT_EQ(cell, Bot().next_dig(hunt.chart())) << round;
            hunt.dig(cell);
        }
    }
    EXPECT_GT(digs, 500);
}

TEST(TreasureBot, FindsAllInTheLargestFieldWithoutDiggingTwice) {
    for (const bool hints : {false, true}) {
        Hunt hunt(std::make_shared<const Level>(Level{.width = max_side,
                                                      .height = max_side,
                                                      .hints = hints,
                                                      .treasures = {{{94, 94}, 6}, {{0, 95}, 5}}}));
        for (Bot bot; hunt.status() == Status::Playing;) {
            const Cell cell = bot.next_dig(hunt.chart());
            ASSERT_NE(hunt.find_at(cell), Find::DugBefore);
            hunt.dig(cell);
        }
        EXPECT_LT(hunt.chart().digs_spent, hints ? 12 : 600);
    }
}

}  // namespace
}  // namespace ludolog::treasure
