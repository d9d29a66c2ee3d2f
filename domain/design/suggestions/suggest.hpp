#pragma once

#include "domain/game/advice.hpp"

namespace ludolog {

/// An edit that has been proved to reach a goal.
struct Suggestion {
    /// For the editor.
    Commands commands;
    /// What it changes, in words, and where.
    std::string change;
    std::vector<Cell> cells;
    AnyLevel level;
    /// What is known of that level, for scripts and in a few words.
    Value::Object facts;
    std::string outcome;
    /// That of its tweaks together.
    int size = 0;
    /// Ranks those of one size. More is better.
    double merit = 0;
};

/// The best first.
using Suggestions = std::vector<Suggestion>;

struct SuggestionRequest {
    Goal goal = Goal::Winnable;
    std::size_t count = 5;
    Seed seed = 0;
    /// No suggestion changes these.
    std::vector<Cell> locked{};
    /// For the whole search. One that is timed goes on for longer while it has found too few.
    Budget budget{};
    /// Is given the list so far whenever that changes.
    std::function<void(const Suggestions&)> on_found{};
};

/// Those that the game has tweaks for.
std::vector<Goal> goals_of(const Game& game);

/// Refuses, with the reason, if it has none to give. Unless it is cancelled, the same request gives the same
/// list everywhere.
Result<Suggestions> suggest(const AnyLevel& level, const SuggestionRequest& request);

}  // namespace ludolog
