#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/puzzlescript/engine/engine.hpp"

namespace ludolog::puzzlescript {

struct SearchResult {
    Solvable solvable = Solvable::Unknown;
    std::vector<Input> inputs{};
    bool is_shortest = false;
    /// How many different ones were reached.
    std::size_t states = 0;
    /// The first that was met, and the inputs that lead to it.
    std::optional<Runaway> runaway{};
    std::vector<Input> runaway_inputs{};
};

/// Looks for a win, breadth first. A game with chance is searched as its seed would have it, and is never
/// found unwinnable.
SearchResult search(const Program& program, const Snapshot& start, const std::vector<Input>& inputs,
                    const Budget& budget);

}  // namespace ludolog::puzzlescript
