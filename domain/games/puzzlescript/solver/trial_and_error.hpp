#pragma once

#include <functional>
#include <optional>

#include "domain/games/puzzlescript/search/position_table.hpp"

namespace ludolog::puzzlescript {

/// What a person can decide to do next.
struct Branch {
    static constexpr PositionId win = ~0U;

    PositionId leads_to = win;
    /// How far that seems to be from a win.
    std::uint32_t distance = 0;
};

/// Lists the choices in a position, of which the start is 0. False if there is no more work to spend.
using ChoiceLister = std::function<bool(PositionId, std::vector<Branch>&)>;

struct Trials {
    /// The geometric mean of the choices made until a win.
    double tries = 0;
    /// The share of the positions met from which no way was seen to a win.
    double dead_ends = 0;
};

/// What a solution tells of a level.
struct KnownWin {
    /// These are no dead ends, whether or not anybody wins from them.
    std::span<const PositionId> way{};
    /// What it counts for if a person gives up. Otherwise that is the number at which they do.
    std::optional<double> tries_if_given_up{};
};

/// Plays as a person without a plan would: drawn to what seems nearer to the win, shy of what has been tried,
/// and starting over when stuck.
Trials play_by_trial_and_error(const ChoiceLister& list_choices, const KnownWin& known = {});

}  // namespace ludolog::puzzlescript
