#include "domain/games/magnets/generate.hpp"

#include "domain/core/text.hpp"
#include "domain/games/magnets/generate_route.hpp"
#include "domain/games/magnets/generate_scenery.hpp"
#include "domain/games/magnets/intent_proof.hpp"
#include "domain/games/magnets/solve.hpp"

// A route is put together from obstacles whose answers are known, with their sizes left to chance. Most of
// what can go wrong shows when the answer is run, which is cheap. A route that passes gets its scenery, and
// goes to the solver, which looks for a way with fewer magnets.

namespace ludolog::magnets {
namespace {

constexpr int most_generated_magnets = 4;
constexpr int lowest_generated = 7;

constexpr int narrowest_for(int magnets) {
    return 6 + 2 * magnets;
}

/// The rows that a route may use at first. A proof's work grows with the power of the magnets, and with the
/// cells that the runner falls through.
int rows_to_start_with(const generation::Order& order) {
    constexpr std::array cells_by_magnets{9216, 9216, 2600, 1100};
    constexpr int least = 11;
    return std::min(
        order.height,
        std::max(least, cells_by_magnets.at(static_cast<std::size_t>(order.magnets - 1)) / order.width));
}

/// Whether the solver's answer is the intent. It gets a small part of what `validate` has.
Solvable keeps_its_intent(const Level& level) {
    const Budget budget{.percent = 4};
    const Solution found = solve(level, budget);
    if (!found.is_fewest) return Solvable::Unknown;
    Verdict verdict;
    prove_intent(level, found.plan, budget, verdict);
    if (verdict.is_open) return Solvable::Unknown;
    return verdict.diagnostics.empty() ? Solvable::Yes : Solvable::No;
}

}  // namespace

Settings generator_settings() {
    return Settings({Property::number("fewest", tr("Magnets needed"), 3, 1, most_generated_magnets),
                     Property::number("width", tr("Columns"), 24, narrowest_for(1), max_width),
                     Property::number("height", tr("Rows"), 14, lowest_generated, max_height)});
}

Result<Level> generate(const Settings& settings, Random& random) {
    constexpr int most_routes = 100'000;
    generation::Order order{settings.number("fewest"), settings.number("width"), settings.number("height")};
    if (order.width < narrowest_for(order.magnets))
        return Refusal{trn("A level for {count} magnet needs a width of at least {width}.",
                           "A level for {count} magnets needs a width of at least {width}.", order.magnets,
                           narrowest_for(order.magnets))};

    order.route_rows = rows_to_start_with(order);
    for (int routes = 0; routes < most_routes; ++routes) {
        std::optional<generation::Route> route = generation::lay_route(order, random);
        if (!route) continue;
        Level level{{}, std::move(route->blocks), Counts{}, {order.magnets}};
        Grid<Colours> magnets(order.width, order.height);
        for (const auto& [cell, magnet] : route->answer) {
            magnets[cell] |= bit_of(magnet);
            ++(*level.supply)[magnet];
        }
        const Trail trail = trail_of(level, magnets, level.cells_of(Block::Start).front());
        if (trail.fate != Fate::Won) continue;
        generation::add_scenery(level.blocks, trail, random);
        const Solvable proved = keeps_its_intent(level);
        if (proved == Solvable::Yes) return level;
        // A proof that runs out takes long, and a flatter route makes the next one easier.
        if (proved == Solvable::Unknown)
            order.route_rows = std::max(lowest_generated, order.route_rows * 2 / 3);
    }
    return Refusal{tr("No level was found with these settings. Try another seed, or another size.")};
}

}  // namespace ludolog::magnets
