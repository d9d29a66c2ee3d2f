#include "domain/magnets/solve.hpp"

#include "domain/magnets/search.hpp"

namespace ludolog::magnets {
namespace {

/// For each of the two searches.
constexpr std::int64_t usual_ticks = 40'000'000;
constexpr Colours every_colour = 15;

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

/// Any number of magnets, each placed as late as it can be, and the plainest colours first.
Solution any_solution(const Level& level, const Budget& budget) {
    constexpr Colours green = bit_of(Magnet::Green);
    for (const Colours usable : {green, Colours{green | bit_of(Magnet::Red)}, every_colour}) {
        Search search(level, level.supply, usable, budget.share_of(usual_ticks / 8), budget);
        if (search.with_at_most(max_supply) == Search::Answer::Found)
            return {Solvable::Yes, search.placement()};
    }
    return {};
}

}  // namespace

// Two searches deepen side by side. The one without blue is far cheaper, since its runner never
// comes back to magnets that lie behind it. It usually finds the answer, and the full one then only
// has to rule out fewer; it also still finds one where the full search has run out of budget.
Solution solve(const Level& level, const Budget& budget) {
    using Answer = Search::Answer;
    if (is_walled_in(level)) return {.solvable = Solvable::No, .is_walled_in = true};
    const bool has_blue = !level.supply || (*level.supply)[Magnet::Blue] > 0;
    const std::int64_t ticks = budget.share_of(usual_ticks);
    Search onwards(level, level.supply, every_colour ^ bit_of(Magnet::Blue), ticks, budget);
    Search full(level, level.supply, every_colour, ticks, budget);
    const auto spent = [&] { return 2 * ticks - onwards.ticks_left() - full.ticks_left(); };
    Answer without_blue = Answer::NotWithSoFew;
    Answer with_all = Answer::NotWithSoFew;
    for (int magnets = 0; without_blue == Answer::NotWithSoFew || with_all == Answer::NotWithSoFew;
         ++magnets) {
        if (without_blue == Answer::NotWithSoFew) without_blue = onwards.with_at_most(magnets);
        if (without_blue == Answer::Found)
            return {Solvable::Yes, onwards.placement(), with_all == Answer::NotWithSoFew, false, spent()};
        if (with_all == Answer::NotWithSoFew) with_all = has_blue ? full.with_at_most(magnets) : without_blue;
        if (with_all == Answer::Found) return {Solvable::Yes, full.placement(), true, false, spent()};
        if (with_all == Answer::Never) return {Solvable::No};
    }
    Solution any = any_solution(level, budget);
    any.ticks = spent();
    return any;
}

}  // namespace ludolog::magnets
