#pragma once

#include "domain/games/magnets/timed_search.hpp"

namespace ludolog::magnets {

/// Decides whether any play wins, by trying the cheaper proofs and searches first.
TimedResult solve_timed(const Level& level, Budget budget);

}  // namespace ludolog::magnets
