#include "workbench/desk/pacer.hpp"

#include "domain/scene/hosting.hpp"

namespace ludolog::workbench {
namespace {

constexpr double slow_motion = 0.25;

}  // namespace

void Pacer::attach(RealTime* game) {
    next_frame_.cancel();
    is_running_ = false;
    game_ = game;
}

void Pacer::start() {
    is_running_ = game_ != nullptr;
    wake();
}

void Pacer::pause() {
    if (!std::exchange(is_running_, false)) return;
    next_frame_.cancel();
    game_->set_tick_fraction(1);
    end_stretch();
}

void Pacer::end_stretch() {
    if (const Commands stretch = game_ == nullptr ? Commands{} : game_->end_stretch(); !stretch.empty())
        record_(stretch);
}

void Pacer::wake() {
    if (!is_running_ || next_frame_.is_set() || !game_->can_tick()) return;
    last_frame_ = std::chrono::steady_clock::now();
    next_frame_.set(frame_length);
}

void Pacer::frame() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double, std::milli> passed = now - std::exchange(last_frame_, now);
    // Set first, so that the time which this frame takes does not delay the next.
    next_frame_.set(frame_length);
    run_ticks(*game_, clock_, passed.count() * (is_slow_ ? slow_motion : 1), record_);
    if (!game_->can_tick()) next_frame_.cancel();
    on_frame_();
}

}  // namespace ludolog::workbench
