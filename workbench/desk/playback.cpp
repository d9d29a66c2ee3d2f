#include "workbench/desk/playback.hpp"

#include <array>

namespace ludolog::workbench {
namespace {

constexpr std::array speeds{1.0, 2.0, 4.0, 16.0, 64.0, 0.5};

}  // namespace

Playback::Playback(std::function<const StepTree&()> tree, std::function<void(bool)> on_move,
                   std::function<std::optional<Millis>()> game_time, std::function<void()> before_looking)
    : tree_(std::move(tree)),
      on_move_(std::move(on_move)),
      game_time_(std::move(game_time)),
      before_looking_(std::move(before_looking)) {}

double Playback::speed() const {
    return speeds.at(speed_index_);
}

void Playback::reset() {
    pause();
    position_.reset();
}

void Playback::move_to(std::size_t position) {
    const bool is_next = position == this->position() + 1;
    position_ = position < length() ? std::optional(position) : std::nullopt;
    on_move_(is_next);
}

void Playback::seek(std::size_t position) {
    before_looking_();
    pause();
    move_to(position);
}

void Playback::nudge(int records) {
    before_looking_();
    seek(static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(position()) + records)));
}

void Playback::seek_step(StepId step) {
    const std::vector<Record>& records = tree_().records();
    const auto made = std::find_if(records.begin(), records.end(),
                                   [&](const Record& record) { return record.step == step; });
    seek(step == 0 ? 0 : static_cast<std::size_t>(made - records.begin()) + 1);
}

void Playback::toggle() {
    before_looking_();
    if (is_running() || length() == 0) return seek(position());
    if (!is_in_the_past()) position_ = 0;
    schedule();
    on_move_(false);
}

void Playback::next_speed() {
    speed_index_ = (speed_index_ + 1) % speeds.size();
    if (is_running()) schedule();
}

/// At the pace at which it happened, but without long pauses, and slow enough to follow where a
/// script or an import made the records all at once.
void Playback::schedule() {
    constexpr Millis shortest = 20;
    constexpr Millis longest = 1500;
    constexpr Millis usual = 400;
    if (const std::optional<Millis> own = game_time_()) {
        return alarm_.set(static_cast<Millis>(static_cast<double>(*own > 0 ? *own : usual / 2) / speed()));
    }
    const std::vector<Record>& records = tree_().records();
    const auto time_of = [&](std::size_t index) { return static_cast<double>(records[index].time); };
    const double gap = position() == 0 ? 0 : time_of(position()) - time_of(position() - 1);
    alarm_.set(static_cast<Millis>((gap < shortest ? usual : std::min<double>(gap, longest)) / speed()));
}

void Playback::advance() {
    const std::size_t next = position() + 1;
    position_ = next < length() ? std::optional(next) : std::nullopt;
    // Running while the step is shown, and then for as long as showing it has turned out to take.
    if (is_in_the_past()) schedule();
    on_move_(true);
    if (is_running()) schedule();
}

}  // namespace ludolog::workbench
