#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets {

/// A magnet that is placed or lifted once the runner has run for so many ticks.
struct Move {
    int tick = 0;
    bool is_lift = false;
    Placed what;

    std::string command() const;
    bool operator==(const Move&) const = default;
};

/// What a player does in one life, in order.
using Plan = std::vector<Move>;

/// The plan that places these magnets before the run.
Plan placing(const std::vector<Placed>& magnets);
/// The magnets that lie on the board once the moves have been made.
std::vector<Placed> magnets_of(const Plan& moves);

/// Whether all its moves are made before the run.
bool is_placement(const Plan& plan);
/// Where its moves are made, each cell once.
std::vector<Cell> cells_of(const Plan& plan);

/// Adds the moves that turn one set of magnets into another. Lifts come first, since they may refill
/// the supply.
void add_moves(Plan& plan, int tick, const std::vector<Placed>& from, const std::vector<Placed>& to);

/// What a plan is for. It is asked after each tick.
using Aim = std::function<bool(const Course&)>;

/// How many ticks it takes to meet the aim if the plan is followed from here. Nothing if the runner dies,
/// wins otherwise or goes round in circles first, or if a move is refused.
std::optional<int> ticks_until(Course course, const Plan& plan, const Aim& aim);
std::optional<int> ticks_to_win(Course course, const Plan& plan);

/// What a winning plan does with the supply.
struct Usage {
    Counts touched;
    /// Those that are never taken out of a limited supply.
    Counts spare;
};

Usage usage_of(const Level& level, const Plan& plan);

/// The cells that the runner passes while the plan is followed from the level's start.
std::vector<Cell> path_of(const Level& level, const Plan& plan);

/// A plan that meets its aim, made easier to follow: without needless moves, and with few pauses.
Plan simplified(const Level& level, Plan plan, const Aim& aim);

/// What is left to do of a winning plan, for a player who has kept close enough to it to still win in
/// this life. Its ticks count from now.
std::optional<Plan> rest_of(const Plan& plan, const Course& course);

/// The commands that play a plan from the level's start until it meets its aim, which it must.
std::vector<std::string> commands_of(const Level& level, const Plan& plan, const Aim& aim = &Course::is_won);
/// The reverse. It passes over any other command.
Plan plan_of(std::span<const std::string> commands);

}  // namespace ludolog::magnets
