#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/floodpipe/level.hpp"
#include "domain/games/floodpipe/solve.hpp"

namespace ludolog::floodpipe {

Verdict check(const Level& level);
void prove(const Level& level, const Budget& budget, Verdict& verdict);

/// The pipes that stay dry even if every pipe opens every way.
std::vector<Cell> walled_off(Level level);
/// Whether the openings come in pairs, and are enough to join every pipe.
bool has_fitting_count(const Level& level);
/// Each pipe is a decision. Where the solver has to guess and take back, so has a person.
Challenge challenge_of(const Level& level, const Solutions& found);

/// Says why, and where, a search found no solution.
Diagnostic explain_failure(const Level& level, const Solutions& found, const Budget& budget);

}  // namespace ludolog::floodpipe
