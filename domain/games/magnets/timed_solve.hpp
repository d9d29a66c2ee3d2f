#pragma once

#include "domain/games/magnets/timed_search.hpp"

namespace ludolog::magnets {

/// Decides whether any play wins, by trying the cheaper proofs and searches first.
TimedResult solve_timed(const Level& level, Budget budget);

/// The same for the plays whose runner touches no more than `limit`, which must lie within the supply. It
/// takes one of so many equal `parts` of the budget.
TimedResult solve_timed_within(const Level& level, const std::optional<Counts>& limit, Budget budget,
                               int parts);

}  // namespace ludolog::magnets
