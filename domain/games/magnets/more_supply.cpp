// A win with an unlimited supply shows that some addition helps, and how large it has to be at most. Then
// the smaller additions are tried, from one magnet up.

#include "domain/games/magnets/more_supply.hpp"

#include "domain/games/magnets/limited_wins.hpp"
#include "domain/games/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

constexpr int most_extra_tried = 4;

MoreSupply addition_for(const Level& level, Plan plan, bool is_smallest) {
    const Counts taken = excess_of(unlimited, usage_of({{}, level.blocks, unlimited}, plan).spare);
    return {Solvable::Yes, excess_of(taken, level.supply.value_or(unlimited)), std::move(plan), is_smallest};
}

}  // namespace

MoreSupply find_more_supply(const Level& level, const Budget& budget) {
    if (!level.supply) return {Solvable::No};
    Budget screening = budget;
    screening.is_screening = true;
    Solution any = solve({{}, level.blocks}, screening);
    if (any.solvable == Solvable::No) return {Solvable::No};
    MoreSupply known =
        any.solvable == Solvable::Yes ? addition_for(level, std::move(any.plan), false) : MoreSupply{};

    bool are_smaller_lost = true;
    for (int size = 1; size <= most_extra_tried + 1; ++size) {
        known.is_smallest = are_smaller_lost && size == known.extra.total();
        if (size == known.extra.total() || size > most_extra_tried) break;
        std::vector<Counts> supplies = selections_of(size, excess_of(unlimited, *level.supply)).value();
        for (Counts& supply : supplies) supply = supply + *level.supply;
        TimedResult found = find_win_within(level, std::move(supplies), budget);
        if (found.solvable == Solvable::Yes)
            return addition_for(level, std::move(found.plan), are_smaller_lost);
        are_smaller_lost = are_smaller_lost && found.solvable == Solvable::No;
    }
    return known;
}

}  // namespace ludolog::magnets
