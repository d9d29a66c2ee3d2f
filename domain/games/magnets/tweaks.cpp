// A block matters only where the runner comes by, so the cells along plays are tried, the nearest first.
// Among those, a change that makes a cell like its neighbours comes first: it undoes most slips, and keeps
// the look.

#include "domain/games/magnets/distances.hpp"
#include "domain/games/magnets/more_supply.hpp"
#include "domain/games/magnets/rules.hpp"
#include "domain/games/magnets/timed_search.hpp"
#include "domain/games/magnets/tweak_list.hpp"

namespace ludolog::magnets {
namespace {

constexpr std::int64_t exploring_work_for_tweaks = 1'000'000;
constexpr int percent_for_tweaks = 1;
/// Above that of any change of a cell.
constexpr int most_promising = 1000;

bool is_scenery(Block block) {
    return block != Block::Start && block != Block::Toilet;
}

Counts one_of(Magnet magnet) {
    Counts counts;
    counts[magnet] = 1;
    return counts;
}

/// How much more a cell would be like its neighbours, from -6 to 6. Levels are mostly drawn in rows.
int tidiness_of(const Grid<Block>& blocks, Cell cell, Block block) {
    int gain = 0;
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        if (!blocks.contains(cell + step)) continue;
        const Block other = is_scenery(blocks[cell + step]) ? blocks[cell + step] : Block::Empty;
        gain += (step.y == 0 ? 2 : 1) * ((other == block ? 1 : 0) - (other == blocks[cell] ? 1 : 0));
    }
    return gain;
}

/// Adds to the promise of the cells that lie within `range` of any of these, the more the nearer they are.
void favour(Grid<int>& promise, const std::vector<Cell>& cells, int range) {
    if (cells.empty()) return;
    const Grid<int> distances = distances_to(cells, {promise.width(), promise.height()});
    for (int index = 0; index < promise.size(); ++index)
        promise[index] += std::max(0, range + 1 - distances[index]);
}

/// Calls `offer(cell, block, promise)` for each other block that a promising cell could hold. Clouds are
/// offered only to a level that has some.
void for_each_change(const Level& level, const Grid<int>& promise, const auto& offer) {
    std::vector<Block> choices{Block::Empty, Block::Cube, Block::Spike};
    if (!level.cells_of(Block::Cloud).empty()) choices.push_back(Block::Cloud);
    const auto is_worth_it = [&](Cell cell) { return promise[cell] > 0 && is_scenery(level.blocks[cell]); };
    for (const Cell cell : promise.cells_where(is_worth_it)) {
        for (const Block block : choices) {
            if (block != level.blocks[cell])
                offer(cell, block, promise[cell] + 2 * tidiness_of(level.blocks, cell, block));
        }
    }
}

/// A start or a toilet goes on top of a cube, and as far from the other as it can: that keeps the most
/// puzzle.
void offer_places_for(Block missing, const std::vector<Cell>& others, const Level& level, TweakList& list) {
    const Grid<Block>& blocks = level.blocks;
    const Grid<int> distances = distances_to(others, blocks);
    const auto is_at = [&](Cell cell, Block block) { return blocks.contains(cell) && blocks[cell] == block; };
    for (const Cell cell : level.cells_of(Block::Empty)) {
        if (is_at(cell + Cell{0, 1}, Block::Cube))
            list.put({cell}, missing, others.empty() ? 0 : distances[cell]);
    }
    // A stray block may stand where it was.
    for (const Cell cell : blocks.cells_where([&](Cell each) { return blocks[each] != Block::Empty; })) {
        if (is_scenery(blocks[cell]) && is_at(cell + Cell{0, 1}, Block::Cube) &&
            tidiness_of(blocks, cell, Block::Empty) > 2)
            list.put({cell}, missing, most_promising);
    }
}

/// The cubes and spikes on the shortest way from a cell to where the distances are 0.
std::vector<Cell> blocks_in_the_way(const Level& level, const Grid<int>& distances, Cell cell) {
    std::vector<Cell> cells;
    while (distances[cell] > 0) {
        const Cell from = cell;
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            if (distances.contains(from + step) && distances[from + step] < distances[cell])
                cell = from + step;
        }
        if (level.blocks[cell] == Block::Cube || level.blocks[cell] == Block::Spike) cells.push_back(cell);
    }
    return cells;
}

void offer_ways_to_win(const Level& level, const Budget& budget, TweakList& list) {
    const Grid<int> distances = distances_to(level.cells_of(Block::Toilet), level.blocks);
    Work work(exploring_work_for_tweaks, budget);
    const Exploration found = explore(level, distances, work);
    const MoreSupply more = find_more_supply(level, budget.scaled(percent_for_tweaks));

    Grid<int> promise(level.blocks.width(), level.blocks.height());
    favour(promise, found.reached, 2);
    favour(promise, path_of(level, plan_of(found.attempt)), 2);
    favour(promise, {found.closest}, 4);
    favour(promise, path_of({{}, level.blocks}, more.plan), 2);
    favour(promise, cells_of(more.plan), 1);
    for_each_change(level, promise, [&](Cell cell, Block block, int own) {
        if (block != Block::Spike) list.put({cell}, block, own);
    });

    if (const std::vector<Cell> wall = blocks_in_the_way(level, distances, found.closest); wall.size() > 1)
        list.put(wall, Block::Empty, 0);
    if (more.helps == Solvable::No) return;
    // A change that tidies the level is likelier to be what its designer wants.
    constexpr int after_tidying = 8;
    if (more.extra.total() > 1) list.set_supply(*level.supply + more.extra, after_tidying);
    for (const Magnet magnet : all_magnets)
        list.set_supply(*level.supply + one_of(magnet), more.extra == one_of(magnet) ? after_tidying : 0);
}

void offer_mends(const Level& level, const Budget& budget, TweakList& list) {
    const std::vector<Cell> starts = level.cells_of(Block::Start);
    const std::vector<Cell> toilets = level.cells_of(Block::Toilet);
    if (starts.size() > 1) {
        for (const Cell start : starts) list.put({start}, Block::Empty, 0);
    } else if (starts.empty()) {
        offer_places_for(Block::Start, toilets, level, list);
    } else if (toilets.empty()) {
        offer_places_for(Block::Toilet, starts, level, list);
    } else {
        offer_ways_to_win(level, budget, list);
    }
}

/// What spoils a win forces the player to find another. A shortcut has to be spoilt.
void offer_obstacles(const Level& level, const Verdict& verdict, TweakList& list) {
    const Diagnostic* fault = first_error(verdict.diagnostics);
    const bool is_shortcut = fault != nullptr && fault->commands;
    const Plan win = plan_of(is_shortcut ? *fault->commands : verdict.win);
    Grid<int> promise(level.blocks.width(), level.blocks.height());
    favour(promise, path_of(level, win), 2);
    favour(promise, cells_of(win), 1);
    Level changed{{}, level.blocks, level.supply};
    for_each_change(level, promise, [&](Cell cell, Block block, int own) {
        constexpr int for_spoiling = 30;
        changed.blocks[cell] = block;
        const bool spoils = !ticks_to_win(Course(changed), win);
        changed.blocks[cell] = level.blocks[cell];
        // A spike that the win gets past still punishes the wrong tries.
        if (spoils || (!is_shortcut && block == Block::Spike))
            list.put({cell}, block, own + (spoils ? for_spoiling : 0));
    });
    if (!level.supply) return;
    for (const Magnet magnet : all_magnets) {
        list.set_supply(excess_of(*level.supply, one_of(magnet)), is_shortcut ? most_promising : 0);
        // Another colour to choose from is a red herring.
        if (!is_shortcut && (*level.supply)[magnet] == 0)
            list.set_supply(*level.supply + one_of(magnet), most_promising);
    }
}

void offer_removals(const Level& level, const Verdict& verdict, TweakList& list) {
    const Counts spare = usage_of(level, plan_of(verdict.win)).spare;
    for (const Magnet magnet : all_magnets) {
        if (spare[magnet] == 0) continue;
        Counts supply = level.supply.value();
        supply[magnet] -= spare[magnet];
        list.set_supply(supply, most_promising);
    }
    // In reading order, so that the removals that fail lie together.
    for (int index = 0; index < level.blocks.size(); ++index) {
        if (level.blocks[index] != Block::Empty && is_scenery(level.blocks[index]))
            list.put({level.blocks.cell_at(index)}, Block::Empty, -index);
    }
}

}  // namespace

std::vector<Tweak> Rules::tweaks(const Level& level, const TweakRequest& request) {
    TweakList list(level);
    if (request.goal == Goal::Winnable && request.verdict.solvable != Solvable::Yes) {
        offer_mends(level, request.budget, list);
    } else if (request.verdict.solvable == Solvable::Yes) {
        (request.goal == Goal::Simpler ? offer_removals : offer_obstacles)(level, request.verdict, list);
    }
    return list.in_order(request.random);
}

}  // namespace ludolog::magnets
