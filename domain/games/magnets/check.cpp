#include "domain/core/text.hpp"
#include "domain/game/rows.hpp"
#include "domain/games/magnets/challenge.hpp"
#include "domain/games/magnets/intent_proof.hpp"
#include "domain/games/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

/// Null if the budget ran out before it was known.
Value needs_timing(const Solution& found) {
    if (found.solvable == Solvable::Unknown || found.by_placement == Solvable::Unknown) return {};
    return found.solvable == Solvable::Yes && found.by_placement == Solvable::No;
}

std::string proof_of(const Solution& win) {
    if (win.by_placement == Solvable::No)
        return tr("Proved winnable only by placing or lifting magnets during the run.");
    if (win.by_placement == Solvable::Unknown)
        return tr("Proved winnable by placing or lifting magnets during the run.");
    if (win.plan.empty()) return tr("Proved winnable without a magnet: the runner needs no help.");
    return trn("Proved winnable with {count} magnet.", "Proved winnable with {count} magnets.",
               win.plan.size());
}

Solution solve_or_reuse(const Level& level, const Budget& budget) {
    if (budget.is_screening) {
        Plan earlier = plan_of(budget.earlier_win);
        if (ticks_to_win(Course(level), earlier)) return {Solvable::Yes, std::move(earlier)};
    }
    return solve(level, budget);
}

Diagnostic warn_of_smaller_wins(const Solution& win) {
    return warning(
        "undecided",
        win.by_placement == Solvable::Yes
            ? trn("The level can be won with {count} magnet, but the search for fewer ran out of budget.",
                  "The level can be won with {count} magnets, but the search for fewer ran out of budget.",
                  win.plan.size())
            : tr("The level can be won by placing or lifting magnets during the run, but the search for a "
                 "placement before the run ran out of budget."));
}

}  // namespace

Verdict check(const Level& level) {
    Verdict verdict;
    const std::vector<Cell> starts = level.cells_of(Block::Start);
    if (starts.empty())
        verdict.diagnostics.push_back(error("no-start", tr("The level has no start, S."), "rows"));
    for (std::size_t index = 1; index < starts.size(); ++index) {
        const std::string message = tr("There is another start at {cell}. The first is at {first}.",
                                       describe(starts[index]), describe(starts[0]));
        verdict.diagnostics.push_back(at_cells(error("second-start", message), {starts[index]}));
    }
    if (starts.size() == 1 && starts[0].y + 1 == level.blocks.height()) {
        const std::string message =
            tr("The start, at {cell}, is on the bottom border, where the runner dies at once.",
               describe(starts[0]));
        verdict.diagnostics.push_back(at_cells(warning("start-on-border", message), starts));
    }
    if (level.cells_of(Block::Toilet).empty())
        verdict.diagnostics.push_back(error("no-toilet", tr("The level has no toilet, T."), "rows"));
    return verdict;
}

Diagnostic explain_failure(const Level& level, const Solution& found) {
    if (found.solvable == Solvable::Unknown) {
        return warning(
            "undecided",
            found.by_placement == Solvable::No
                ? tr("No placement of magnets before the run wins this level. The search for a win that "
                     "places or lifts them during the run ran out of budget. A smaller supply helps it.")
                : tr("The search ran out of budget before it could decide this level. A smaller supply "
                     "helps it."));
    }
    const std::vector<Cell> toilets = level.cells_of(Block::Toilet);
    const std::string message =
        found.is_walled_in
            ? tr("No play wins this level. The toilet at {cell} is walled in.", describe(toilets.front()))
            : tr("No play wins this level, not even by placing or lifting magnets during the run.");
    return at_cells(error("unsolvable", message), toilets);
}

void prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const Solution found = solve_or_reuse(level, budget);
    verdict.solvable = found.solvable;
    verdict.facts.push_back({"fewest_magnets", found.is_fewest ? Value(found.plan.size()) : Value()});
    verdict.facts.push_back({"needs_timing", needs_timing(found)});
    verdict.is_open =
        found.solvable == Solvable::Unknown ||
        (found.solvable == Solvable::Yes && found.by_placement != Solvable::No && !found.is_fewest);
    if (found.solvable != Solvable::Yes) return verdict.diagnostics.push_back(explain_failure(level, found));
    verdict.win = commands_of(level, found.plan);
    verdict.cost = usage_of(level, found.plan).touched.total();
    if (budget.is_screening) return;
    verdict.challenge = challenge_of(level, found.plan);
    verdict.proof = proof_of(found);
    if (verdict.is_open) verdict.diagnostics.push_back(warn_of_smaller_wins(found));
    prove_intent(level, found.plan, budget, verdict);
}

}  // namespace ludolog::magnets
