#include "domain/player/display.hpp"

#include <cmath>

namespace ludolog {

Display::Display(const Session& session, std::function<Millis()> clock, std::function<double()> speed)
    : session_(session),
      clock_(std::move(clock)),
      speed_(std::move(speed)),
      view_(session.make_view()),
      real_time_(view_->capability<RealTime>()),
      animation_clock_(clock_()),
      seen_at_(clock_()) {
    show(session.head(), false);
}

void Display::show(StepId step, bool animated) {
    const Millis now = animation_time();
    step_before_ = std::exchange(step_, step);
    view_->show(session_.state(step), animated && animates() ? std::optional(now) : std::nullopt);
    view_->mark({});
    replay_ends_at_ = now + (real_time_ == nullptr ? 0 : real_time_->replay_length());
    is_drawn_ = false;
}

std::optional<Box> Display::mark(const Hint& hint) {
    if (auto* highlighter = view_->capability<MoveHighlighter>()) return highlighter->highlight(hint.command);
    view_->mark(hint.cells);
    return hint.cells.empty() ? std::nullopt : std::optional(view_->box_of(hint.cells.front()));
}

Scene Display::draw(Look look) {
    if (!std::exchange(has_been_seen_, true)) seen_at_ = clock_();
    look.reveals = session_.is_over();
    Scene scene = view_->draw(look_ = look, animation_time());
    next_change_ = scene.next_change();
    is_drawn_ = true;
    return scene;
}

const Position& Display::position() {
    const StepId step = step_to_tell();
    if (!position_ || position_->first != step) position_.emplace(step, session_.position(step));
    return position_->second;
}

std::string Display::summary() {
    const StepId step = step_to_tell();
    if (!summary_ || summary_->first != step) summary_.emplace(step, session_.summary(step));
    return summary_->second;
}

void Display::pass_due_change() {
    if (next_change_ && *next_change_ <= animation_time()) is_drawn_ = false;
}

std::optional<Millis> Display::time_to_next_change() {
    if (!animates()) return std::nullopt;
    const Millis now = animation_time();
    if (!std::exchange(is_drawn_, true)) next_change_ = view_->draw(look_, now).next_change();
    if (!next_change_) return std::nullopt;
    return static_cast<Millis>(
        std::ceil(static_cast<double>(std::max<Millis>(0, *next_change_ - now)) / speed_()));
}

}  // namespace ludolog
