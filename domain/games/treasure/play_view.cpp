#include "domain/core/text.hpp"
#include "domain/game/grid_view.hpp"
#include "domain/games/treasure/art.hpp"
#include "domain/games/treasure/controls.hpp"
#include "domain/games/treasure/play.hpp"

namespace ludolog::treasure {
namespace {

constexpr Millis dig_length = 420;

class PlayView final : public GridView {
public:
    void show(std::any state, std::optional<Millis> now) override {
        SeenHunt next(std::any_cast<const Hunt&>(state));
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

    Controls controls() const override {
        Controls all =
            with_cursor(play_controls(hunt_ && hunt_->chart().digs_left, hunt_ && hunt_->has_hints()),
                        [this](Cell cell) { return ground_at(cell); });
        // The keys move the player, and not a cursor.
        if (hunt_)
            all.spoken_focus =
                summary_line({describe(hunt_->chart().player), ground_at(hunt_->chart().player)});
        return all;
    }

    Commands on_pointer(const Pointer& pointer) override {
        cursor_.follow(layout(), pointer);
        const std::optional<Cell> cell = layout().cell_at(pointer.at);
        if (!cell || pointer.phase != Pointer::Phase::Down || pointer.button != Button::Left) return {};
        return {fmt::format("dig {}", as_words({*cell}))};
    }

    std::optional<Commands> on_key(const KeyPress& /*press*/) override { return std::nullopt; }

    std::optional<Box> focus() const override {
        return box_of(hunt_->chart().player).inset(-2 * layout().side);
    }

private:
    GridLayout layout() const override {
        return layout_of(hunt_->chart().ground.width(), hunt_->chart().ground.height());
    }

    std::string ground_at(Cell cell) const {
        const Chart& chart = hunt_->chart();
        for (const Miss& miss : chart.misses) {
            if (miss.cell == cell && miss.distance)
                return trn("hole, {count} step from a treasure", "hole, {count} steps from a treasure",
                           *miss.distance);
        }
        if (chart.ground[cell] == Ground::Untouched) return tr("sand");
        return chart.ground[cell] == Ground::Hole ? tr("hole") : tr("treasure");
    }

    Scene draw_field(const Look& look) const {
        Scene scene = draw_chart(hunt_->chart(), look);
        for (const Treasure& treasure : hunt_->revealed(look))
            draw_treasure(scene, treasure::box_of(layout(), treasure), treasure.side, 0.4);
        return scene;
    }

    /// Empty only before the first `show`.
    std::optional<SeenHunt> hunt_;
    std::optional<Millis> dug_at_;
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<PlayView>();
}

}  // namespace ludolog::treasure
