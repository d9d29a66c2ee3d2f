#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/magnets/plan.hpp"

namespace ludolog::magnets {

/// Adds a shortcut to the verdict of a level that `win` wins, or the proof that it has none, or a warning
/// that the budget ran out.
void prove_intent(const Level& level, const Plan& win, const Budget& budget, Verdict& verdict);

}  // namespace ludolog::magnets
