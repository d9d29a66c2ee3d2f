#pragma once

#include <algorithm>

#include "domain/scene/view.hpp"

namespace ludolog {

/// How often a game that moves by itself is drawn.
constexpr Millis frame_length = 1000 / ticks_per_second;

/// The side of a view whose game moves by itself. Inputs are recorded, not ticks: the view runs
/// ahead of its session, and sends one command for each stretch of ticks.
class RealTime {
public:
    /// False while nothing would move, so that the host can stop its clock.
    virtual bool can_tick() const = 0;
    /// Gives the stretch's command if it ends here: at a death, a win, or after a second.
    virtual Commands tick() = 0;
    /// The host calls this on a pause, and before any other command.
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

/// Turns the time that a host says has passed into whole ticks, whatever its frame rate.
class TickClock {
public:
    /// After a stall, the game goes on from where it was rather than racing to catch up.
    static constexpr double most_ticks_at_once = 6;

    int ticks_in(double milliseconds) {
        owed_ = std::min(owed_ + milliseconds * ticks_per_second / 1000, most_ticks_at_once);
        const int whole = static_cast<int>(owed_);
        owed_ -= whole;
        return whole;
    }
    double fraction() const { return owed_; }

private:
    double owed_ = 0;
};

}  // namespace ludolog
