#pragma once

// What a game knows about improving its levels. The searches that use it are in design/suggestions.

#include <array>
#include <functional>

#include "domain/core/command_table.hpp"
#include "domain/core/random.hpp"
#include "domain/game/any_level.hpp"

namespace ludolog {

enum class Goal : std::uint8_t { Winnable, Harder, Simpler, Unique, Balanced };
constexpr std::array<std::string_view, 5> goal_names{"winnable", "harder", "simpler", "unique", "balanced"};

constexpr std::string_view name_of(Goal goal) {
    return goal_names.at(static_cast<std::size_t>(goal));
}

/// A small edit that leaves the puzzle what it is: it neither moves the start or the goal, nor sets the
/// intent.
struct Tweak {
    /// For the editor.
    Commands commands;
    /// How much it changes. One cell, or one number by one, is 1.
    int size = 1;
    /// It may well remove the puzzle, and is only suggested while nothing else is.
    bool is_last_resort = false;
};

struct TweakRequest {
    Goal goal;
    /// On the level that is to be tweaked, which may have errors. It may come from screening.
    const Verdict& verdict;
    /// Orders the tweaks that are equally promising.
    Random& random;
    const Budget& budget;
};

struct Adviser {
    std::vector<Goal> goals;
    /// Those that are worth trying, the most promising first. They need no proof. For `Simpler` they are
    /// removals, which must not depend on each other.
    std::function<std::vector<Tweak>(const AnyLevel&, const TweakRequest&)> tweaks;
};

}  // namespace ludolog
