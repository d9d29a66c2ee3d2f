#include <algorithm>

#include "domain/design/editing/canvas_view_for.hpp"
#include "domain/game/projection.hpp"
#include "domain/game/rows.hpp"
#include "domain/game/trial_play.hpp"
#include "domain/games/magnets/art.hpp"
#include "domain/games/magnets/controls.hpp"
#include "domain/games/magnets/edit.hpp"
#include "domain/games/magnets/trial_magnets.hpp"

namespace ludolog::magnets {
namespace {

class EditView final : public CanvasViewFor<Edit>, public Projectable, public TrialPlay {
public:
    EditView() : CanvasViewFor(select_tool().id) {}

    Scene draw(const Look& look, Millis now) const override {
        return look.projection == Projection::Calibration ? draw_calibration(level())
                                                          : CanvasView::draw(look, now);
    }

    std::optional<Commands> winning_trial() const override { return trial_.winning_commands(level()); }

private:
    CanvasLayout layout() override { return CanvasLayout::of(layout_of(level())); }
    Scene draw_level(const Level& shown, const Look& look) const override {
        return magnets::draw_level(shown, look, false);
    }

    void draw_over(Scene& scene, const std::optional<Level>& preview, const Look& look) const override {
        const Level& shown = preview ? *preview : level();
        if (!look.is_still) trial_.draw(scene, shown, look);
        for (const Cell start : shown.cells_of(Block::Start)) {
            const Runner runner = Runner::standing_in(start);
            draw_runner(scene, runner, point_of(runner), Mood::Hurried, look);
        }
        draw_marks(scene, layout_of(level()), marks());
        const std::optional<Cell> cell = uses_own_tool() ? cursor().hovered() : std::nullopt;
        if (!cell) return;
        if (block() && block() != Block::Empty && block() != level().blocks[*cell] && stroke_.empty())
            draw_ghost(scene, {tool(), *cell}, look);
        if (const auto magnet = magnet_of(tool()); magnet && level().blocks[*cell] == Block::Empty)
            scene.embed(draw_magnet(bit_of(*magnet)), box_of(*cell), 0.35);
        cursor().draw(scene, look);
    }

    void draw_thing(Scene& scene, const Thing& thing, const Look& look) const override {
        scene.embed(draw_block(block_of(thing.name).value_or(Block::Empty), look), box_of(thing.cell),
                    uses_own_tool() ? 0.55 : 0.85);
    }

    std::string name_of_thing(const Thing& thing) const override {
        return std::string(translated(thing.name));
    }
    std::string tool_for(const Thing* thing) override {
        return thing == nullptr ? std::string(name_of(Block::Empty)) : thing->name;
    }

    /// Rows, as in a level's file.
    std::string text_of(const Drawing& clip) const override {
        std::string text;
        for (const std::string& row : rows_of(Edit::redrawn(level(), clip)->blocks)) text += row + "\n";
        return text;
    }

    std::optional<Drawing> clip_in(std::string_view text) const override {
        std::optional<Grid<Block>> patch = parse_patch(text);
        if (!patch) return std::nullopt;
        Level alone;
        alone.blocks = std::move(*patch);
        return Edit::drawing(alone);
    }

    Controls own_controls() const override {
        Controls all = edit_controls();
        for (Tool& each : all.tools) {
            if (const auto magnet = magnet_of(each.id); magnet && level().supply)
                each.stock = (*level().supply)[*magnet] - trial_.count_of(*magnet);
        }
        return all;
    }

    Commands on_own_pointer(const Pointer& pointer) override {
        const std::optional<Cell> cell = cursor().hovered();
        switch (pointer.phase) {
            case Pointer::Phase::Down: begin_painting(cell, pointer.button); return {};
            case Pointer::Phase::Move: paint_to(cursor().cell()); return {};
            case Pointer::Phase::Up: {
                paint_to(cursor().cell());
                const std::optional<std::string> command = own_stroke();
                stroke_.clear();
                return command ? drawn(*command) : Commands{};
            }
            case Pointer::Phase::Drop: return cell ? use_tool_on(*cell) : Commands{};
            default: stroke_.clear(); return {};
        }
    }

    std::optional<Commands> on_own_key(const KeyPress& press) override {
        if (press.key == Key::Escape) return trial_.clear_all() ? std::optional(Commands{}) : std::nullopt;
        if (press.key == Key::Space || press.key == Key::Enter)
            return use_tool_on(cursor().use_with_keyboard());
        if (press.key != Key::Delete) return std::nullopt;
        const Cell cell = cursor().use_with_keyboard();
        return trial_.clear(cell) ? Commands{} : drawn(fmt::format("erase {}", as_words({cell})));
    }

    std::optional<std::string> own_stroke() const override {
        if (stroke_.empty()) return std::nullopt;
        return painted_ == Block::Empty ? fmt::format("erase {}", as_words(stroke_))
                                        : fmt::format("put {} {}", as_words(stroke_), name_of(painted_));
    }

    bool abandon_own_stroke() override { return !std::exchange(stroke_, {}).empty(); }

    std::optional<Drawing> brush() const override {
        if (!block() || block() == Block::Start) return std::nullopt;
        return block() == Block::Empty ? Drawing{{1, 1}} : Drawing{{1, 1}, {{tool(), {}}}};
    }

    std::optional<Block> block() const { return block_of(tool()); }

    Commands use_tool_on(Cell cell) {
        if (const auto magnet = magnet_of(tool())) trial_.toggle(level(), {cell, *magnet});
        return block() ? drawn(fmt::format("put {} {}", as_words({cell}), tool())) : Commands{};
    }

    void begin_painting(std::optional<Cell> cell, Button button) {
        stroke_.clear();
        if (!cell || (button == Button::Right && trial_.clear(*cell))) return;
        if (button == Button::Right || block()) {
            painted_ = button == Button::Right ? Block::Empty : *block();
            stroke_ = {reached_ = *cell};
        } else {
            use_tool_on(*cell);
        }
    }

    void paint_to(Cell cell) {
        if (stroke_.empty()) return;
        for (const Cell passed : cells_between(std::exchange(reached_, cell), cell)) {
            if (std::find(stroke_.begin(), stroke_.end(), passed) == stroke_.end()) stroke_.push_back(passed);
        }
        if (painted_ == Block::Start) stroke_ = {cell};
    }

    Block painted_ = Block::Empty;
    std::vector<Cell> stroke_;
    Cell reached_;
    TrialMagnets trial_;
};

}  // namespace

std::unique_ptr<View> Edit::make_view() {
    return std::make_unique<EditView>();
}

}  // namespace ludolog::magnets
