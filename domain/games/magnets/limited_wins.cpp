// Most limits are decided with very little work, and one that is not must not use up the budget before an
// easy win under another is found. So all get a small part of it first, and those that are left share the
// rest.

#include "domain/games/magnets/limited_wins.hpp"

#include "domain/games/magnets/search.hpp"
#include "domain/games/magnets/timed_solve.hpp"

namespace ludolog::magnets {
namespace {

constexpr std::size_t most_selections = 1000;
constexpr int parts_at_first = 100;
/// So many limits may each take as long as a level's own proof.
constexpr int whole_budgets = 4;
constexpr std::int64_t usual_placing_ticks = 2'000'000;

/// A placement is tried first, since it is easier to follow than a timed win.
TimedResult decide_limit(const Level& level, const Counts& limit, const Budget& budget, int parts) {
    const Counts supply = level.supply.value_or(unlimited);
    const Level raised{{}, level.blocks, supply + excess_of(limit, supply)};
    Search search(raised, limit, every_colour, budget.share_of(usual_placing_ticks / parts), budget);
    Search::Answer answer = Search::Answer::NotWithSoFew;
    for (int magnets = 0; answer == Search::Answer::NotWithSoFew; ++magnets)
        answer = search.with_at_most(magnets);
    if (answer == Search::Answer::Found) {
        Plan plan = placing(search.placement());
        if (ticks_to_win(Course(raised), plan)) return {Solvable::Yes, std::move(plan)};
    }
    return solve_timed_within(raised, limit, budget, parts);
}

}  // namespace

std::optional<std::vector<Counts>> selections_of(int size, const Counts& supply) {
    size = std::min(size, supply.total());
    std::vector<Counts> selections{Counts{}};
    int in_later_colours = supply.total();
    for (const Magnet magnet : all_magnets) {
        in_later_colours -= supply[magnet];
        for (Counts begun : std::exchange(selections, {})) {
            const int missing = size - begun.total();
            for (int count = std::min(missing, supply[magnet]);
                 count >= std::max(0, missing - in_later_colours); --count) {
                if (selections.size() == most_selections) return std::nullopt;
                begun[magnet] = count;
                selections.push_back(begun);
            }
        }
    }
    return selections;
}

TimedResult find_win_within(const Level& level, std::vector<Counts> limits, const Budget& budget) {
    // A loss under a larger limit is one under each that it includes.
    std::stable_sort(limits.begin(), limits.end(),
                     [](const Counts& a, const Counts& b) { return a.total() > b.total(); });
    std::vector<Counts> lost;
    for (const int least_parts : {parts_at_first, 1}) {
        const int parts = std::max(least_parts, (static_cast<int>(limits.size()) - 1) / whole_budgets + 1);
        for (const Counts& limit : std::exchange(limits, {})) {
            if (budget.is_cancelled()) return {};
            if (std::any_of(lost.begin(), lost.end(),
                            [&](const Counts& each) { return includes(each, limit); }))
                continue;
            TimedResult result = decide_limit(level, limit, budget, parts);
            if (result.solvable == Solvable::Yes) return result;
            (result.solvable == Solvable::No ? lost : limits).push_back(limit);
        }
    }
    return {limits.empty() ? Solvable::No : Solvable::Unknown};
}

}  // namespace ludolog::magnets
