#pragma once

#include "domain/games/magnets/timed_search.hpp"

namespace ludolog::magnets {

/// Every way to pick so many magnets out of a supply, or the whole supply if it has no more. Nothing if
/// there are too many ways to search each.
std::optional<std::vector<Counts>> selections_of(int size, const Counts& supply);

/// Looks for a win, timed or not, whose runner touches no more magnets of any colour than one of the limits
/// allows. `No` is a proof that there is none. A limit that exceeds the supply raises it.
TimedResult find_win_within(const Level& level, std::vector<Counts> limits, const Budget& budget);

}  // namespace ludolog::magnets
