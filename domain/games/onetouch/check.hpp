#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/onetouch/level.hpp"

namespace ludolog::onetouch {

/// Finds loops, repeated edges and points without edges.
Verdict check(const Level& level);

/// Needs no search, so it never runs out of budget.
void prove(const Level& level, const Budget& budget, Verdict& verdict);

}  // namespace ludolog::onetouch
