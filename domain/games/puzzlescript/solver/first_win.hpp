#pragma once

#include "domain/games/puzzlescript/search/allowance.hpp"
#include "domain/games/puzzlescript/search/state_space.hpp"

namespace ludolog::puzzlescript {

/// What a search has found in a reduced game.
struct Findings {
    std::optional<Inputs> win{};
    /// No position is left that could lead to a win.
    bool is_exhausted = false;
    /// Only those were looked at that are not lost for a plainer reason.
    bool has_pruned = false;
    bool is_out_of_memory = false;
    std::size_t positions = 0;
    /// The way to a move that the rules never finish.
    std::optional<Inputs> refusal{};
};

/// Looks for any win, by the means that suit the game. It looks along `lead` first, which may once have won.
Findings find_a_win(const Reduction& game, const Inputs& inputs, const Inputs& lead,
                    const Allowance& allowance);

}  // namespace ludolog::puzzlescript
