#include "domain/core/text.hpp"
#include "domain/scene/grid_view.hpp"
#include "domain/scene/real_time.hpp"
#include "domain/treasure/art.hpp"
#include "domain/treasure/play.hpp"

namespace ludolog::treasure {
namespace {

constexpr Millis dig_length = 420;

class PlayView final : public GridView {
public:
    void show(std::any state, std::optional<Millis> now) override {
        auto next = std::any_cast<Hunt>(std::move(state));
        const bool has_dug = now && hunt_ && next.chart().digs_spent == hunt_->chart().digs_spent + 1;
        dug_at_ = has_dug ? now : std::nullopt;
        hunt_ = std::move(next);
        backdrop_.forget();
    }

    Scene draw(const Look& look, Millis now) const override {
        Scene scene = backdrop_.under(look, 0, [&] { return draw_field(look); });
        const Box player = box_of(hunt_->chart().player);
        if (dug_at_ && now - *dug_at_ < dig_length) {
            draw_spray(scene, player, static_cast<double>(std::max<Millis>(0, now - *dug_at_)) / dig_length);
            scene.changes_at(now + frame_length);
        }
        draw_marks_and_cursor(scene, look);
        draw_player(scene, player);
        return scene;
    }

    Commands on_pointer(const Pointer& pointer) override {
        cursor_.follow(layout(), pointer);
        const std::optional<Cell> cell = layout().cell_at(pointer.at);
        if (!cell || pointer.phase != Pointer::Phase::Down || pointer.button != Button::Left) return {};
        return {cat("dig ", as_words({*cell}))};
    }

    std::optional<Commands> on_key(const KeyPress& press) override {
        if (press.key == Key::Enter || press.key == Key::Space) return Commands{"dig"};
        if (press.key == Key::Up || press.character == 'w') return Commands{"move up"};
        if (press.key == Key::Left || press.character == 'a') return Commands{"move left"};
        if (press.key == Key::Down || press.character == 's') return Commands{"move down"};
        if (press.key == Key::Right || press.character == 'd') return Commands{"move right"};
        return std::nullopt;
    }

    std::optional<Box> focus() const override {
        return box_of(hunt_->chart().player).inset(-2 * layout().side);
    }

private:
    GridLayout layout() const override { return layout_of(hunt_->level()->width, hunt_->level()->height); }

    Scene draw_field(const Look& look) const {
        const Chart& chart = hunt_->chart();
        Scene scene = draw_island(layout(), look);
        for (const Treasure& treasure : chart.found)
            draw_treasure(scene, treasure::box_of(layout(), treasure), treasure.side);
        if (look.reveals) {
            for (const Treasure& treasure : hunt_->hidden())
                draw_treasure(scene, treasure::box_of(layout(), treasure), treasure.side, 0.4);
        }
        for (const Miss& miss : chart.misses) draw_miss(scene, box_of(miss.cell), miss);
        if (!chart.hidden_sides.empty())
            draw_caption(scene, layout(), cat("Hidden: ", describe_sides(chart.hidden_sides)), true);
        draw_caption(
            scene, layout(),
            chart.digs_left ? counted(*chart.digs_left, "dig") + " left" : "Dig as often as you like", false);
        return scene;
    }

    /// Empty only before the first `show`.
    std::optional<Hunt> hunt_;
    std::optional<Millis> dug_at_;
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<PlayView>();
}

}  // namespace ludolog::treasure
