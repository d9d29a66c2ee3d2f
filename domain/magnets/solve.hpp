#pragma once

#include "domain/core/verdict.hpp"
#include "domain/magnets/course.hpp"

namespace ludolog::magnets {

struct Solution {
    Solvable solvable = Solvable::Unknown;
    std::vector<Placed> magnets{};
    /// False if the budget ran out before fewer were ruled out.
    bool is_fewest = false;
    /// No toilet can be reached even by flying.
    bool is_walled_in = false;
    /// How many the searches have simulated.
    std::int64_t ticks = 0;
};

/// The fewest magnets that win when all are placed before the run. The level must pass `check`.
Solution solve(const Level& level, const Budget& budget);

Verdict check(const Level& level);
void prove(const Level& level, const Budget& budget, Verdict& verdict);

/// Why a search that found nothing did not.
Diagnostic explain_failure(const Level& level, const Solution& found);

}  // namespace ludolog::magnets
