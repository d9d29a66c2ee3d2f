#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "domain/core/step_tree.hpp"
#include "workbench/widgets/alarm.hpp"

namespace ludolog::workbench {

/// Looks back through a journal's records, undos included, without adding to them. A position is
/// the number of records that have happened; the last position is the present.
class Playback {
public:
    /// `on_move` is told whether the move was one record forwards, and so worth animating.
    /// `game_time` gives, for a game that moves by itself, how long the step just shown takes, and
    /// `before_looking` stops that game.
    Playback(std::function<const StepTree&()> tree, std::function<void(bool)> on_move,
             std::function<std::optional<Millis>()> game_time, std::function<void()> before_looking);

    std::size_t length() const { return tree_().records().size(); }
    std::size_t position() const { return position_.value_or(length()); }
    bool is_in_the_past() const { return position_.has_value(); }
    StepId step() const { return position() == 0 ? 0 : tree_().records()[position() - 1].step; }
    bool is_running() const { return alarm_.is_set(); }
    double speed() const;

    void seek(std::size_t position);
    void nudge(int records);
    /// Goes to the moment at which a step was made.
    void seek_step(StepId step);
    void toggle();
    void pause() { alarm_.cancel(); }
    void next_speed();
    /// Returns to the present without telling anyone.
    void reset();

private:
    void move_to(std::size_t position);
    void advance();
    void schedule();

    std::function<const StepTree&()> tree_;
    std::function<void(bool)> on_move_;
    std::function<std::optional<Millis>()> game_time_;
    std::function<void()> before_looking_;
    std::optional<std::size_t> position_;
    std::size_t speed_index_ = 0;
    Alarm alarm_{[this] { advance(); }};
};

}  // namespace ludolog::workbench
