#pragma once

#include <chrono>
#include <functional>

#include "domain/scene/real_time.hpp"
#include "workbench/widgets/alarm.hpp"

namespace ludolog::workbench {

/// The clock of a game that moves by itself. It sleeps while paused, and while nothing would move.
class Pacer {
public:
    /// `record` gets the command of each stretch that ends, and `on_frame` is called after the ticks.
    Pacer(std::function<void(const Commands&)> record, std::function<void()> on_frame)
        : record_(std::move(record)), on_frame_(std::move(on_frame)) {}

    /// Starts paused. Null for a game that waits for its player.
    void attach(RealTime* game);
    RealTime* game() const { return game_; }

    bool is_running() const { return is_running_; }
    void start();
    void pause();
    /// Records the ticks that the view has run ahead, and goes on.
    void end_stretch();
    /// After a command, which may have set the game moving again.
    void wake();

    bool is_slow() const { return is_slow_; }
    void set_slow(bool slow) { is_slow_ = slow; }

private:
    void frame();

    std::function<void(const Commands&)> record_;
    std::function<void()> on_frame_;
    RealTime* game_ = nullptr;
    bool is_running_ = false;
    bool is_slow_ = false;
    TickClock clock_;
    std::chrono::steady_clock::time_point last_frame_;
    Alarm next_frame_{[this] { frame(); }};
};

}  // namespace ludolog::workbench
