#pragma once

#include <algorithm>
#include <functional>

#include <wx/timer.h>

#include "domain/core/step_tree.hpp"

namespace ludolog::workbench {

/// Calls a function once, after a delay. Nothing in the workbench polls.
class Alarm final : private wxTimer {
public:
    explicit Alarm(std::function<void()> ring) : ring_(std::move(ring)) {}

    void set(Millis delay) { StartOnce(static_cast<int>(std::clamp<Millis>(delay, 1, 3'600'000))); }
    void cancel() { Stop(); }
    bool is_set() const { return IsRunning(); }

private:
    void Notify() override { ring_(); }

    std::function<void()> ring_;
};

}  // namespace ludolog::workbench
