#pragma once

#include "domain/games/puzzlescript/situation.hpp"
#include "domain/games/puzzlescript/solver/search.hpp"

namespace ludolog::puzzlescript {

/// Adds to the verdict of a level for which a win has been found: each shortcut, what stays undecided, or
/// that the intent holds.
void prove_intent(const Situation& start, const SearchResult& found, const Budget& budget, Verdict& verdict);

}  // namespace ludolog::puzzlescript
