// The edits that make a hunt winnable, or harder.

#include "domain/games/treasure/rules.hpp"

namespace ludolog::treasure {
namespace {

Tweak digs_set(int from, int to) {
    return {{fmt::format("set digs {}", to)}, std::abs(to - from)};
}

/// A cell by which the editor's commands find a treasure, unless others hide it.
std::optional<Cell> handle_of(const Level& level, const Treasure& treasure) {
    std::optional<Cell> handle;
    treasure.for_each_cell([&](Cell cell) {
        if (!handle && std::max(cell.x, cell.y) < max_side && level.treasure_at(cell) == treasure)
            handle = cell;
    });
    return handle;
}

/// For the last treasure that overlaps another or sticks out: the nearest places, a smaller size, or none of
/// it.
std::vector<Tweak> ways_to_make_room(const Level& level) {
    constexpr std::size_t most_moves = 4;
    const auto is_misplaced = [&](const Treasure& treasure) {
        return !check_room(level, treasure, treasure) ||
               std::count(level.treasures.begin(), level.treasures.end(), treasure) > 1;
    };
    const auto found = std::find_if(level.treasures.rbegin(), level.treasures.rend(), is_misplaced);
    const std::optional<Cell> handle =
        found == level.treasures.rend() ? std::nullopt : handle_of(level, *found);
    if (!handle) return {};
    const Treasure treasure = *found;
    const std::string name = as_words({*handle});
    Level others = level;
    others.treasures.erase(std::find(others.treasures.begin(), others.treasures.end(), treasure));

    std::vector<Cell> corners = Grid<std::uint8_t>(level.width, level.height).cells_where([&](Cell corner) {
        const Treasure moved{corner, treasure.side};
        return level.holds(moved) &&
               std::none_of(others.treasures.begin(), others.treasures.end(),
                            [&](const Treasure& other) { return other.overlaps(moved); });
    });
    const Treasure origin{treasure.corner};
    std::stable_sort(corners.begin(), corners.end(),
                     [&](Cell a, Cell b) { return origin.distance_to(a) < origin.distance_to(b); });
    corners.resize(std::min(corners.size(), most_moves));
    std::vector<Tweak> all;
    all.reserve(most_moves + 2);
    for (const Cell corner : corners) all.push_back({{fmt::format("move {} {}", name, as_words({corner}))}});
    int side = treasure.side - 1;
    while (side > 0 && !check_room(others, {treasure.corner, side})) --side;
    if (side > 0) all.push_back({{fmt::format("size {} {}", name, side)}, treasure.side - side});
    if (all.empty() && !others.treasures.empty()) all.push_back({{"erase " + name}});
    return all;
}

/// The fewest that will do, and then enough to allow for misses.
std::vector<Tweak> more_digs(const Level& level) {
    const int needed = static_cast<int>(level.treasures.size());
    if (!level.digs || *level.digs >= needed) return {};
    return {digs_set(*level.digs, needed), digs_set(*level.digs, 2 * needed)};
}

std::vector<Tweak> tightenings(const Level& level, Random& random) {
    constexpr std::size_t most_shrunk = 4;
    std::vector<Tweak> all;
    if (level.hints) all.push_back({{"set hints false"}});
    std::vector<Treasure> treasures = level.treasures;
    random.shuffle(treasures);
    std::erase_if(treasures, [](const Treasure& treasure) { return treasure.side == 1; });
    treasures.resize(std::min(treasures.size(), most_shrunk));
    for (const Treasure& treasure : treasures)
        all.push_back({{fmt::format("size {} {}", as_words({treasure.corner}), treasure.side - 1)}});
    for (const int less : {1, 2, 4}) {
        if (level.digs && *level.digs - less >= std::ssize(level.treasures))
            all.push_back(digs_set(*level.digs, *level.digs - less));
    }
    if (level.width < max_side) all.push_back({{fmt::format("set width {}", level.width + 1)}});
    if (level.height < max_side) all.push_back({{fmt::format("set height {}", level.height + 1)}});
    const Cell place{random.below(level.width), random.below(level.height)};
    const int side = random.pick(level.treasures).side;
    all.push_back({{fmt::format("put {} {}", as_words({place}), side)}});
    return all;
}

/// A hunt counts as winnable if lucky digs win it, so those that would leave it to luck are kept back here.
std::vector<Tweak> fair_tightenings(const Level& level, const TweakRequest& request) {
    const BotRecord before = try_bot(level, request.budget);
    const auto is_unfair = [&](const Tweak& tweak) {
        Level next = level;
        const Edit::Command command = parse_command(Edit::commands(), tweak.commands.front());
        const Decision<Edit::Event> events = Edit::decide(next, command, request.random);
        if (!events || !Edit::apply(next, events->front())) return true;
        const BotRecord after = try_bot(next, request.budget);
        // The bot still wins a quarter of its games, or half as many as it did.
        return after.wins == 0 || (4 * after.wins < after.games && 2 * after.wins < before.wins);
    };
    std::vector<Tweak> all = tightenings(level, request.random);
    std::erase_if(all, is_unfair);
    return all;
}

}  // namespace

std::vector<Tweak> Rules::tweaks(const Level& level, const TweakRequest& request) {
    if (!request.verdict.solvable) return ways_to_make_room(level);
    return request.goal == Goal::Harder ? fair_tightenings(level, request) : more_digs(level);
}

}  // namespace ludolog::treasure
