#pragma once

#include "domain/games/puzzlescript/solver/search.hpp"

namespace ludolog::puzzlescript {

/// What a person faces in a level that those inputs win. It costs a fixed amount of work, and is empty if the
/// budget is cancelled.
std::optional<Challenge> challenge_of(const Question& question, const Inputs& win, const Budget& budget);

}  // namespace ludolog::puzzlescript
