#pragma once

#include "domain/games/magnets/plan.hpp"
#include "domain/games/magnets/work.hpp"

namespace ludolog::magnets {

/// Which states a search takes for the same.
enum class Grain {
    /// Those of about the same height, speed and boost. It finds most wins early, but proves no loss.
    Coarse,
    Fine,
    /// Only equal ones. A win then touches the fewest magnets.
    Exact,
};

struct TimedResult {
    Solvable solvable = Solvable::Unknown;
    Plan plan{};
};

/// Searches the plays in which magnets are placed and lifted between any two ticks.
TimedResult search_timed_plays(const Level& level, Grain grain, Work& work);

}  // namespace ludolog::magnets
