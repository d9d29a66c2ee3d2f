#pragma once

#include "domain/game/real_time.hpp"
#include "domain/game/session.hpp"
#include "domain/player/clocks.hpp"

namespace ludolog {

/// A view with the step that it shows, and the clock of its animations.
class Display {
public:
    /// `speed` gives that of the animations, of which 0 turns them off.
    Display(const Session& session, std::function<Millis()> clock, std::function<double()> speed);

    View& view() const { return *view_; }
    /// Null unless the game moves by itself.
    RealTime* real_time() const { return real_time_; }
    StepId step() const { return step_; }
    bool animates() const { return speed_() > 0; }

    void show(StepId step, bool animated);
    /// Marks a hint's move until the next `show`, and says where.
    std::optional<Box> mark(const Hint& hint);
    Scene draw(Look look);

    /// That of the step on show. While a stretch of time is shown as it happened, it is still that of the
    /// step before, which gives nothing away.
    const Position& position();
    std::string summary();
    /// How long until the picture changes by itself, if it does. A change stays due until it is drawn or
    /// passed.
    std::optional<Millis> time_to_next_change();
    /// For when the host is told of it. One that does not draw must not be woken for it again.
    void pass_due_change();
    /// When it was first drawn, or made if it never is.
    Millis seen_at() const { return seen_at_; }

private:
    Millis animation_time() { return animation_clock_.read(clock_(), speed_()); }
    StepId step_to_tell() { return animation_time() < replay_ends_at_ ? step_before_ : step_; }

    const Session& session_;
    std::function<Millis()> clock_;
    std::function<double()> speed_;
    std::unique_ptr<View> view_;
    RealTime* real_time_;
    AnimationClock animation_clock_;
    StepId step_ = 0;
    StepId step_before_ = 0;
    Millis replay_ends_at_ = 0;
    std::optional<std::pair<StepId, Position>> position_;
    std::optional<std::pair<StepId, std::string>> summary_;
    Millis seen_at_;
    bool has_been_seen_ = false;
    // Of the latest drawing.
    Look look_;
    bool is_drawn_ = false;
    std::optional<Millis> next_change_;
};

}  // namespace ludolog
