#pragma once

#include <memory>

#include "domain/core/simulation.hpp"
#include "domain/duel/level.hpp"

namespace ludolog::duel {

/// Two sides, each a deck and a bot, that change seats after every game.
std::unique_ptr<Simulation> simulate(const Trial<Level>& trial);

}  // namespace ludolog::duel
