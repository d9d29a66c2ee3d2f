#pragma once

#include "domain/games/puzzlescript/engine/engine.hpp"

namespace ludolog::puzzlescript {

/// A game on one board, without the rules that cannot fire there or cannot bear on a win. Objects that the
/// remaining rules cannot tell apart, such as a player's four faces, are of one kind.
struct Reduction {
    static constexpr std::uint32_t no_kind = ~0U;

    struct Kind {
        /// The one that stands for them all.
        std::uint32_t object = 0;
        bool is_player = false;
        bool can_move = false;
        /// A rule may remove it, or make another kind of it.
        bool can_go = false;
    };

    Program program;
    Snapshot start;
    /// By object. One that nothing depends on has none.
    std::vector<std::uint32_t> kind_of;
    std::vector<Kind> kinds;
    /// Whether it has the very same wins. It may not in a game with `again`, since a turn that changes only
    /// the scenery still leads to the next.
    bool is_exact = true;
    /// No rule makes, removes or transforms anything that has a kind.
    bool only_moves_things = true;

    /// Otherwise its future also hangs on a checkpoint or on chance.
    bool is_all_on_the_board() const { return !program.has_chance && (program.effects & Checkpoint) == 0; }
};

enum class Scenery : std::uint8_t { Dropped, Kept };

/// One that keeps the scenery is exact.
Reduction reduce(const Program& program, const Snapshot& start, Scenery scenery);

}  // namespace ludolog::puzzlescript
