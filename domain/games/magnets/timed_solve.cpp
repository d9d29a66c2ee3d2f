#include "domain/games/magnets/timed_solve.hpp"

#include "domain/games/magnets/reach.hpp"

namespace ludolog::magnets {
namespace {

/// For all proofs in the easier game together, and as much again for all searches.
constexpr std::int64_t usual_work = 25'000'000;
/// Counting a colour costs more the more there is of it, and matters less.
constexpr int scarce = 4;
constexpr int narrow_zone = 2;

Colours colours_with_at_most(const Level& level, int count) {
    Colours colours = 0;
    for (const Magnet magnet : all_magnets) {
        const int supply = level.supply.value_or(Counts{})[magnet];
        if (supply > 0 && supply <= count) colours |= bit_of(magnet);
    }
    return colours;
}

/// Counts more and more colours. Red and green come first, since they alone gain height.
bool is_plainly_out_of_reach(const Level& level, Work& work) {
    const Colours few = colours_with_at_most(level, scarce);
    const Colours lifting = few & (bit_of(Magnet::Red) | bit_of(Magnet::Green));
    std::optional<Colours> last;
    for (const Colours counted : {Colours{0}, lifting, few, colours_with_at_most(level, max_supply)}) {
        if (std::exchange(last, counted) != counted && is_out_of_reach(level, {counted}, work)) return true;
    }
    return false;
}

}  // namespace

TimedResult solve_timed(const Level& level, Budget budget) {
    // Screening is after wins, and nearly all the work beyond this goes into proving a loss.
    constexpr std::int64_t most_screening_percent = 20;
    if (budget.is_screening) budget.percent = std::min(budget.percent, most_screening_percent);
    return solve_timed_within(level, level.supply, budget, 1);
}

TimedResult solve_timed_within(const Level& level, const std::optional<Counts>& limit, Budget budget,
                               int parts) {
    // These searches remember all that they meet, so this bounds their memory.
    constexpr std::int64_t most_percent = 400;
    budget.percent = std::min(budget.percent, most_percent * parts);
    // A magnet that is never touched can only keep the runner from climbing, and in the easier game it need
    // not climb. So there the limit is as good as a supply.
    const Level limited{{}, level.blocks, limit};
    Work proving(usual_work / parts, budget);
    if (is_plainly_out_of_reach(limited, proving)) return {Solvable::No};

    Work searching(usual_work / parts, budget);
    TimedResult result = search_timed_plays(level, Grain::Coarse, searching, limit);
    if (result.solvable == Solvable::Yes) return result;

    // Where the passed magnets lie matters only to a runner that can turn back.
    if (has(colours_with_at_most(limited, scarce), Magnet::Blue) &&
        is_out_of_reach(limited, {every_colour, narrow_zone}, proving)) {
        return {Solvable::No};
    }
    result = search_timed_plays(level, Grain::Fine, searching, limit);
    return result.solvable == Solvable::Yes ? result
                                            : search_timed_plays(level, Grain::Exact, searching, limit);
}

}  // namespace ludolog::magnets
