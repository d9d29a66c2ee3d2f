#pragma once

#include <memory>

#include "domain/core/simulation.hpp"
#include "domain/treasure/level.hpp"

namespace ludolog::treasure {

/// The bot hunts the level's treasures in fresh places, once with hints and once without.
std::unique_ptr<Simulation> simulate(const Trial<Level>& trial);

}  // namespace ludolog::treasure
