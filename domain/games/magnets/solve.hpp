#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/magnets/plan.hpp"

namespace ludolog::magnets {

struct Solution {
    /// `No` means that no play wins, however it is timed.
    Solvable solvable = Solvable::Unknown;
    Plan plan{};
    /// Whether some placement before the run wins. If so, the plan is one.
    Solvable by_placement = Solvable::Unknown;
    /// Whether the plan is a placement, and the budget sufficed to rule out every smaller one.
    bool is_fewest = false;
    /// No toilet can be reached even by flying.
    bool is_walled_in = false;
};

/// The fewest magnets that win when all are placed before the run, or else a win that places or lifts
/// them during it. The level must pass `check`.
Solution solve(const Level& level, const Budget& budget);

Verdict check(const Level& level);
void prove(const Level& level, const Budget& budget, Verdict& verdict);

/// Says why a search found no win.
Diagnostic explain_failure(const Level& level, const Solution& found);

}  // namespace ludolog::magnets
