#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "domain/core/random.hpp"
#include "domain/core/value.hpp"
#include "domain/game/verdict.hpp"

namespace ludolog {

/// A share of games, with its 95% interval by Wilson's method. Without games, that spans everything.
struct Rate {
    std::int64_t wins = 0;
    std::int64_t games = 0;

    double share() const;
    double low() const;
    double high() const;
    /// "53.1% (51.0 to 55.3)".
    std::string text() const;
    Value value() const;
};

/// By how much one share of games is above another, with half the width of its 95% interval.
struct Difference {
    double share = 0;
    double margin = 1;
    /// On each side of the comparison.
    std::int64_t games = 0;

    /// Of games that were played both ways with the same luck: those that only the first way won, and those
    /// that only the second did.
    static Difference of_pairs(std::int64_t gained, std::int64_t lost, std::int64_t games);
    static Difference between(const Rate& rate, const Rate& other);

    /// Whether its interval leaves out zero.
    bool is_clear() const;
    /// In points of win rate: "+3.2".
    std::string points() const;
    /// "+3.2 points (+1.0 to +5.4)".
    std::string text() const;
    Value value() const;
};

/// Rounded to four places, for reports.
Value rounded(double number);
/// "12.3".
std::string in_tenths(double number);

/// What bots have found out about a level, for people and for scripts.
struct SimulationReport {
    struct Bar {
        std::string label;
        Rate rate;
    };
    /// What one part of the level does to a rate.
    struct Effect {
        std::string label;
        Difference difference;
    };
    struct Chart {
        std::string title;
        std::vector<Bar> bars;
        std::vector<Effect> effects{};
        /// A sentence on how it was measured.
        std::string method{};
    };

    std::vector<std::string> remarks;
    /// The first bar of the first is the one that matters most.
    std::vector<Chart> charts;
    Value::Object fields;
    /// Warnings, such as that one seat wins too often.
    Diagnostics diagnostics{};

    const Rate& main_rate() const { return charts.at(0).bars.at(0).rate; }
};

/// Counts that only add up, so that games may be played in any order and on any thread.
using Tally = std::vector<std::int64_t>;
void add_to(Tally& total, const Tally& more);

/// Bots playing one level again and again.
class Simulation {
public:
    static constexpr std::int64_t usual_games = 10'000;

    virtual ~Simulation() = default;

    /// Each game depends on the seed and its own number alone. Several threads may call this at once.
    virtual Tally play(std::int64_t first, std::int64_t count) const = 0;
    /// How many of that many games are worth a `study`. None, if the level has no parts to leave out.
    virtual std::int64_t games_to_study(std::int64_t /*games*/) const { return 0; }
    /// Plays games again without each part of the level in turn. Added to the tally of `play`, it gives the
    /// report its effects.
    virtual Tally study(std::int64_t /*first*/, std::int64_t /*count*/) const { return {}; }
    /// Of one game or more.
    virtual SimulationReport report(const Tally& tally) const = 0;
};

template <class Level>
struct SimulationSetup {
    const Level& level;
    /// The other side's level, in a game for two. Null for the same one.
    const Level* against = nullptr;
    Seed seed = 0;
    /// Indices into `Bots::names`: the first side's, and the other's.
    std::size_t bot = 0;
    std::size_t other_bot = 0;
    /// Once this is cancelled, a long game may be cut short, and the tallies mean nothing.
    Budget budget{};
};

}  // namespace ludolog
