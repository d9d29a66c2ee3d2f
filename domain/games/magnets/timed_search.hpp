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

/// Searches the plays in which magnets are placed and lifted between any two ticks. With a `limit`, which
/// must lie within the supply, only those whose runner touches no more than that.
TimedResult search_timed_plays(const Level& level, Grain grain, Work& work,
                               const std::optional<Counts>& limit = {});

/// Where real plays get to. Others, which the search did not try, may get further.
struct Exploration {
    std::vector<Cell> reached;
    Cell closest;
    /// The commands that bring the runner there. None if it dies at once.
    std::vector<std::string> attempt{};
};

/// The closest cell is the one with the least of the `distances`.
Exploration explore(const Level& level, const Grid<int>& distances, Work& work);

}  // namespace ludolog::magnets
