#include <algorithm>

#include "domain/game/grid_view.hpp"
#include "domain/games/floodpipe/art.hpp"
#include "domain/games/floodpipe/controls.hpp"
#include "domain/games/floodpipe/play.hpp"

namespace ludolog::floodpipe {
namespace {

constexpr Millis beat_length = 70;

class PlayView final : public GridView {
public:
    void show(std::any state, std::optional<Millis> now) override {
        // Water that was still on its way goes on from where it had got to.
        if (now) {
            const int beat = beat_at(*now);
            std::replace_if(
                water_.begin(), water_.end(), [&](int due) { return due > beat; }, dry);
        }
        board_ = std::any_cast<Board>(std::move(state));
        water_ = flood_onwards(board_.level, now ? water_ : flood(board_.level));
        started_ = now.value_or(0);
        last_beat_ = *std::max_element(water_.begin(), water_.end());
        backdrop_.forget();
    }

    Scene draw(const Look& look, Millis now) const override {
        const int beat = std::min(beat_at(now), last_beat_);
        Scene scene =
            backdrop_.under(look, beat, [&] { return draw_board(board_.level, water_, beat, look); });
        for (const Cell cell : water_.cells_where([&](Cell at) { return board_.is_locked(at); })) {
            draw_lock(scene, box_of(cell), look);
        }
        draw_marks_and_cursor(scene, look);
        if (beat < last_beat_) scene.changes_at(started_ + beat * beat_length);
        return scene;
    }

    Controls controls() const override {
        return with_cursor(play_controls(board_.level),
                           [this](Cell cell) { return describe_cell(board_.level, cell); });
    }

    Commands on_pointer(const Pointer& pointer) override {
        cursor_.follow(layout(), pointer);
        const auto cell = layout().cell_at(pointer.at);
        if (pointer.phase != Pointer::Phase::Down || !cell) return {};
        if (pointer.button == Button::Middle) return {SwitchLock{*cell}.text()};
        return {RotatePipe{*cell, pointer.button == Button::Left ? anticlockwise : clockwise}.text()};
    }

    std::optional<Commands> on_key(const KeyPress& press) override {
        if (cursor_.follow(layout(), press.key)) return Commands{};
        if (press.character == 's') return Commands{SwitchLock{cursor_.use_with_keyboard(layout())}.text()};
        const bool is_click = press.key == Key::Space || press.key == Key::Enter;
        if (!is_click && press.character != 'a' && press.character != 'd') return std::nullopt;
        const bool turns_clockwise = is_click ? press.shift : press.character == 'd';
        return Commands{
            RotatePipe{cursor_.use_with_keyboard(layout()), turns_clockwise ? clockwise : anticlockwise}
                .text()};
    }

private:
    GridLayout layout() const override { return layout_of(board_.level); }

    /// The first dry piece fills with the turn itself.
    int beat_at(Millis now) const {
        return 1 + static_cast<int>(std::clamp<Millis>((now - started_) / beat_length, 0, water_.size()));
    }

    Board board_;
    Water water_;
    Millis started_ = 0;
    int last_beat_ = 0;
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<PlayView>();
}

}  // namespace ludolog::floodpipe
