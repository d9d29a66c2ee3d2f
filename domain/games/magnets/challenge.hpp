#pragma once

#include "domain/game/challenge.hpp"
#include "domain/games/magnets/plan.hpp"

namespace ludolog::magnets {

/// What a person faces in a level that the plan wins. Each of its moves is a decision.
Challenge challenge_of(const Level& level, const Plan& plan);

}  // namespace ludolog::magnets
