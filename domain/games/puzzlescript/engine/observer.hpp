#pragma once

#include "domain/games/puzzlescript/engine/cells.hpp"

namespace ludolog::puzzlescript {

/// Is told what happens during a step.
class Observer {
public:
    struct Turn {
        const Cells& cells;
        bool has_changed = false;
        /// A rule or `require_player_movement` has taken it back.
        bool was_cancelled = false;
        bool has_restarted = false;
    };

    /// A rule has changed those cells or, if it has a command, matched them.
    virtual void on_rule(const Rule& rule, std::span<const std::uint32_t> cells) = 0;
    /// The rules since the last turn have come to nothing: they were only tried, or a rigid body was stuck.
    virtual void on_rules_dropped() = 0;
    virtual void on_turn(const Turn& turn) = 0;

protected:
    ~Observer() = default;
};

}  // namespace ludolog::puzzlescript
