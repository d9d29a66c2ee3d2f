#pragma once

#include <memory>

#include "domain/game/simulation.hpp"
#include "domain/games/treasure/level.hpp"

namespace ludolog::treasure {

/// The bot hunts the level's treasures in fresh places, once with hints and once without.
std::unique_ptr<Simulation> simulate(const SimulationSetup<Level>& setup);

/// How the bot fares in a few games. It plays none if the field is too large to try.
struct BotRecord {
    int games = 0;
    int wins = 0;
    double digs = 0;

    /// Lost games included.
    double digs_for_a_win() const { return digs / std::max<double>(0.5, wins); }
};

BotRecord try_bot(const Level& level, const Budget& budget);

}  // namespace ludolog::treasure
