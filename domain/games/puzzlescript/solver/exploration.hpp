#pragma once

#include "domain/games/puzzlescript/search/estimator.hpp"
#include "domain/games/puzzlescript/solver/search.hpp"

namespace ludolog::puzzlescript {

/// How far plays get.
struct Exploration {
    /// The play that seems to end nearest to a win, and how near.
    Inputs nearest{};
    Estimate estimate{};
    /// These two go by a cell's number: a player has come to it, and anything has changed in it.
    std::vector<bool> is_visited{};
    std::vector<bool> is_changed{};
    /// No position was left out.
    bool is_whole = false;
};

Exploration explore(const Question& question, const Budget& budget, std::int64_t work);

}  // namespace ludolog::puzzlescript
