#include "domain/games/magnets/solve.hpp"

#include "domain/games/magnets/search.hpp"
#include "domain/games/magnets/timed_solve.hpp"

namespace ludolog::magnets {
namespace {

/// For each of the two searches, and for making the lower bound.
constexpr std::int64_t usual_ticks = 40'000'000;
constexpr int small_supply = 5;

bool is_walled_in(const Level& level) {
    Grid<std::uint8_t> seen(level.blocks.width(), level.blocks.height());
    for (std::vector<Cell> open = level.cells_of(Block::Start); !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (!seen.contains(cell) || std::exchange(seen[cell], 1) != 0) continue;
        const Block block = level.blocks[cell];
        if (block == Block::Toilet) return false;
        if (block == Block::Cube || block == Block::Spike) continue;
        open.insert(open.end(),
                    {{cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}});
    }
    return true;
}

/// The placement is believed only once it has won a real play.
Solution won_by(const Level& level, const Search& search, bool is_fewest) {
    Plan plan = placing(search.placement());
    if (!ticks_to_win(Course(level), plan)) return {};
    return {Solvable::Yes, std::move(plan), Solvable::Yes, is_fewest};
}

/// Any number of magnets, each placed as late as it can be, and the plainest colours first.
Solution any_solution(const Level& level, const Budget& budget) {
    constexpr Colours green = bit_of(Magnet::Green);
    for (const Colours usable : {green, Colours{green | bit_of(Magnet::Red)}, every_colour}) {
        Search search(level, level.supply, usable, budget.share_of(usual_ticks / 8), budget);
        if (search.with_at_most(max_supply) == Search::Answer::Found) return won_by(level, search, false);
    }
    return {};
}

// Two searches deepen side by side. The one without blue is far cheaper, since its runner never
// comes back to magnets that lie behind it. It usually finds the answer, and the full one then only
// has to rule out fewer; it also still finds one where the full search has run out of budget.
Solution deepen(const Level& level, std::int64_t ticks, const LowerBound* bound, const Budget& budget) {
    using Answer = Search::Answer;
    const bool has_blue = !level.supply || (*level.supply)[Magnet::Blue] > 0;
    Search onwards(level, level.supply, every_colour ^ bit_of(Magnet::Blue), ticks, budget, bound);
    Search full(level, level.supply, every_colour, ticks, budget, bound);
    Answer without_blue = Answer::NotWithSoFew;
    Answer with_all = Answer::NotWithSoFew;
    for (int magnets = 0; without_blue == Answer::NotWithSoFew || with_all == Answer::NotWithSoFew;
         ++magnets) {
        if (without_blue == Answer::NotWithSoFew) without_blue = onwards.with_at_most(magnets);
        if (without_blue == Answer::Found) return won_by(level, onwards, with_all == Answer::NotWithSoFew);
        if (with_all == Answer::NotWithSoFew) with_all = has_blue ? full.with_at_most(magnets) : without_blue;
        if (with_all == Answer::Found) return won_by(level, full, true);
        if (with_all == Answer::Never) return {.by_placement = Solvable::No};
    }
    return {};
}

// Most levels are decided in less time than it takes to make the lower bound, so that comes second.
Solution find_fewest(const Level& level, const Budget& budget) {
    const std::int64_t ticks = budget.share_of(usual_ticks);
    const std::int64_t cost = LowerBound::cost_for(level);
    if (cost > ticks) return deepen(level, ticks, nullptr, budget);
    Solution quick = deepen(level, cost / 4, nullptr, budget);
    if (quick.is_fewest || quick.by_placement == Solvable::No) return quick;
    if (budget.is_screening && quick.solvable == Solvable::Yes) return quick;
    Work making(usual_ticks, budget);
    const std::unique_ptr<LowerBound> bound = LowerBound::make(level, making);
    return deepen(level, ticks, bound.get(), budget);
}

Solution solve_by_placement(const Level& level, const Budget& budget) {
    // Any win will do for screening, and a small supply is searched sooner whole than one magnet at a time.
    if (budget.is_screening && level.supply && level.supply->total() <= small_supply) {
        Search search(level, level.supply, every_colour, budget.share_of(2 * usual_ticks), budget);
        const Search::Answer answer = search.with_at_most(max_supply);
        if (answer == Search::Answer::Found) return won_by(level, search, false);
        return {.by_placement = answer == Search::Answer::Never ? Solvable::No : Solvable::Unknown};
    }
    Solution found = find_fewest(level, budget);
    if (found.by_placement != Solvable::Unknown) return found;
    return any_solution(level, budget);
}

}  // namespace

Solution solve(const Level& level, const Budget& budget) {
    if (is_walled_in(level))
        return {.solvable = Solvable::No, .by_placement = Solvable::No, .is_walled_in = true};
    Solution found = solve_by_placement(level, budget);
    if (found.solvable == Solvable::Yes) return found;
    TimedResult timed = solve_timed(level, budget);
    found.solvable = timed.solvable;
    found.plan = std::move(timed.plan);
    // The search for a placement may have run out of budget before it knew.
    if (is_placement(found.plan) && found.solvable != Solvable::Unknown) found.by_placement = found.solvable;
    return found;
}

}  // namespace ludolog::magnets
