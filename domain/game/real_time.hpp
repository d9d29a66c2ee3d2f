#pragma once

#include <algorithm>

#include "domain/game/view.hpp"

namespace ludolog {

/// The capability of a view whose game moves by itself. Inputs are recorded, not ticks: the view runs
/// ahead of its session, and sends one command for each stretch of ticks.
class RealTime {
public:
    /// False while nothing would move, so that the player can stop its clock.
    virtual bool can_tick() const = 0;
    /// Whether the clock starts by itself when the player does something.
    virtual bool starts_with_a_move() const { return false; }
    /// Gives the stretch's command if it ends here: at a death, a win, or after a second.
    virtual Commands tick() = 0;
    /// The player calls this on a pause, and before any other command.
    virtual Commands end_stretch() = 0;
    /// How far the clock has got towards the next tick, from 0 to 1.
    virtual void set_tick_fraction(double fraction) = 0;
    /// What the host keeps in sight while the clock runs.
    virtual Box action() const = 0;
    /// How long the step that is being shown again takes, or 0.
    virtual Millis replay_length() const = 0;

protected:
    ~RealTime() = default;
};

}  // namespace ludolog
