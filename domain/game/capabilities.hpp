#pragma once

// What a game may be able to do beyond being edited and played. None of it keeps any state, so any thread may
// use it on a level or a session of its own.

#include <functional>

#include "domain/core/command_table.hpp"
#include "domain/core/property.hpp"
#include "domain/game/advice.hpp"
#include "domain/game/any_level.hpp"
#include "domain/game/canvas.hpp"
#include "domain/game/simulation.hpp"
#include "domain/game/source.hpp"
#include "domain/history/step_tree.hpp"

namespace ludolog {

class Session;

struct Generator {
    /// With their defaults.
    Settings settings;
    std::function<Result<AnyLevel>(const Settings&, Random&)> generate;
};

/// For levels that are drawn solved.
struct Scrambler {
    /// Leaves a level that is not solved as it is.
    std::function<AnyLevel(const AnyLevel&, Random&)> scramble;
};

/// Gives an editor `flip`, `turn`, `shift`, `delete`, `stamp`, `mirror` and `resize`.
struct Canvas {
    CanvasRules rules;
    std::function<Drawing(const AnyLevel&)> drawing;
    /// The level with that drawing in place of its own. Refuses things that the game does not have.
    std::function<Result<AnyLevel>(const AnyLevel&, const Drawing&)> redrawn;
};

/// Gives an editor `pick`.
struct Picker {
    /// Makes the change from one level to another again on a third. Refuses a conflict.
    std::function<Result<AnyLevel>(const AnyLevel& before, const AnyLevel& after, const AnyLevel& onto)> pick;
};

struct Solver {
    /// Adds a search's findings to a verdict that has no errors.
    std::function<void(const AnyLevel&, const Budget&, Verdict&)> prove;
    /// Adds `remarks` and `reached` to a level's verdict, which may have errors.
    std::function<void(const AnyLevel&, const Budget&, Verdict&)> explain;
    /// Commands that win a play from its head.
    std::function<Result<Commands>(const Session&, const Budget&)> solution;
};

/// A good next move.
struct Hint {
    enum class Lasts : std::uint8_t {
        /// Until its command, or any other move on its first cell.
        UntilFollowed,
        /// Any other move may make it wrong.
        ForOneMove,
        /// A move on its first cell asks again, since it may have been a wrong one, or the first of several.
        UntilItsCellIsRight
    };

    std::string command;
    /// For the player: "Take the two red dragons."
    std::string text;
    /// Where to look.
    std::vector<Cell> cells{};
    /// The tool that the move is made with, if any.
    std::string tool{};
    Lasts lasts = Lasts::UntilFollowed;
    /// The game can no longer be won, and the command leads to an earlier step at which it could.
    bool goes_back = false;
};

/// A move that a player has, and where an overlay draws it.
struct Choice {
    std::string command;
    Cell from;
    /// The same cell, for a move that goes nowhere.
    Cell to;
};

/// It uses nothing that the player has not seen.
struct Hints {
    /// For the head of a play. Refuses if no good move can be told.
    std::function<Result<Hint>(const Session&, const Budget&)> hint;
    /// Whether a game that goes on can surely not be won any more.
    std::function<bool(const Session&, StepId, const Budget&)> is_dead_end;
    /// Those at the head. Null unless the game has dead ends that its designer can see coming.
    std::function<std::vector<Choice>(const Session&)> choices;
    /// Whether the rules would take a hint's command at the head.
    std::function<bool(const Session&, const Hint&)> is_allowed;
};

/// In a game for two: the bot that may sit in the other seat. Its moves are ordinary commands.
struct Opponent {
    std::function<bool(const Session&, StepId)> is_to_move;
    /// At the head, where it must be to move.
    std::function<std::string(const Session&)> next_move;
};

/// Bots that play a level many times over.
struct Bots {
    /// The best first.
    std::vector<std::string_view> names;
    /// Refuses a level with errors.
    std::function<Result<std::unique_ptr<Simulation>>(const SimulationSetup<AnyLevel>&)> simulate;
};

/// What a heat map counts.
enum class TraceKind : std::uint8_t { Clicked, Dug, Walked, Died, Stuck, Hesitated, Undid };

struct Trace {
    TraceKind kind = TraceKind::Clicked;
    Cell cell;
};

using Traces = std::vector<Trace>;

/// Tells where on the board a play happened.
struct Tracer {
    using Visit = std::function<void(StepId, const Traces&)>;

    std::function<void(const Session&, StepId first, StepId last, const Visit&)> trace;
    /// Where a player is who gets no further.
    std::function<std::vector<Cell>(const Session&, StepId)> stuck_at;
};

struct Capabilities {
    std::optional<Generator> generator{};
    std::optional<Scrambler> scrambler{};
    std::optional<Solver> solver{};
    std::optional<Hints> hints{};
    std::optional<Opponent> opponent{};
    std::optional<Bots> bots{};
    std::optional<Tracer> tracer{};
    std::optional<Canvas> canvas{};
    std::optional<RuleSource> source{};
    std::optional<Adviser> adviser{};
    std::optional<Picker> picker{};
};

}  // namespace ludolog
