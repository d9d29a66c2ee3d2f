#pragma once

#include "domain/core/random.hpp"
#include "domain/games/puzzlescript/engine/engine.hpp"
#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

/// How a play stands after a step.
struct Situation {
    std::shared_ptr<const Level> level;
    Seed seed = 0;
    std::shared_ptr<const Snapshot> now{};
    /// What the last step started from, so that it can be watched again. Null at the start.
    std::shared_ptr<const Snapshot> before{};
    Input input = Input::Tick;
    /// The player's, since the start. Ticks do not count.
    int moves = 0;
    bool is_won = false;
    /// Those that the last step showed, or the level's own at its start and its end.
    std::vector<std::string> messages{};
    /// A play refuses a step that has one.
    std::optional<Runaway> runaway{};
    bool has_restarted = false;
    /// The first input that the game does not offer, and that has had an effect. Proofs leave those out, so
    /// the play can no longer count as a win.
    std::optional<Input> unfair_input{};

    const Script& script() const { return *level->source; }
    const Cells& cells() const { return now->cells; }
    /// Column by column.
    std::vector<Cell> players() const;

    static Situation start(std::shared_ptr<const Level> level, Seed seed, Observer* observer = nullptr);
    Situation after(Input next, Observer* observer = nullptr) const;
    /// Makes the last step again, for the observer.
    void show_to(Observer& observer) const;
};

/// Whether the game's players have it. A typed command may give one that they lack, to try the rules out.
bool is_offered(Input input, const Script& script);

/// An error on the rule's line.
Diagnostic describe(const Runaway& runaway, const Script& script);

/// A line of the rules, without the spaces around it.
std::string_view line_of(const Script& script, int line);

}  // namespace ludolog::puzzlescript
