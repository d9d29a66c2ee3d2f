#include <algorithm>
#include <cmath>

#include "domain/core/text.hpp"
#include "domain/design/editing/canvas_view_for.hpp"
#include "domain/games/mahjong/controls.hpp"
#include "domain/games/mahjong/draft.hpp"
#include "domain/games/mahjong/edit.hpp"

namespace ludolog::mahjong {
namespace {

class EditView final : public CanvasViewFor<Edit>, public Selection {
public:
    EditView() : CanvasViewFor("tile") {}

    Scene draw(const Look& look, Millis now) const override {
        if (!look.is_still) return CanvasView::draw(look, now);
        const Table table = Table::around(level().tiles);
        Scene scene = draw_cloth(table, look);
        draw_tiles(scene, table, Board(level()));
        for (const Cell mark : marks())
            mark_tile(scene, table.face_of(topmost_at(level().tiles, mark)), alarm, 0.2);
        return scene;
    }

    Box box_of(Cell cell) const override { return face_of(topmost_at(level().tiles, cell)); }

    std::vector<Property> properties() const override {
        const std::vector<std::uint32_t>& tiles = selection().things();
        if (tiles.empty()) return {};
        return {face_property(level(), {tiles.begin(), tiles.end()})};
    }

private:
    enum class Gesture { None, Place, Erase };

    CanvasLayout layout() override { return (draft_ = Draft(level().tiles)).layout_on(layer_); }
    Box face_of(Spot spot) const { return draft_.table().face_of(spot); }

    /// While tiles are being placed, those above the layer would be in the way.
    int variant() const override { return tool() == "tile" && cursor().is_shown() ? layer_ : highest_layer; }

    Board visible_part(const Level& shown) const {
        Board board(shown);
        for (std::size_t index = 0; index < shown.tiles.size(); ++index)
            board.is_gone[index] = shown.tiles[index].spot.layer > variant();
        return board;
    }

    Scene draw_level(const Level& shown, const Look& look) const override {
        Scene scene = draft_.draw_grid(look);
        draw_tiles(scene, draft_.table(), visible_part(shown));
        for (const Tile& tile : shown.tiles) {
            if (tile.spot.layer > variant())
                scene.stroke(Path::rectangle(face_of(tile.spot).inset(2), 10), rgb(0x33304A).faded(0.22), 2);
        }
        return scene;
    }

    void draw_over(Scene& scene, const std::optional<Level>& /*preview*/, const Look& look) const override {
        for (const Cell mark : marks()) mark_tile(scene, box_of(mark), alarm, 0.2);
        const std::optional<Cell> cell =
            uses_own_tool() && gesture_ == Gesture::None ? cursor().hovered() : std::nullopt;
        if (!cell) return;
        if (const Spot spot{cell->x, cell->y, layer_}; tool() == "tile" && has_room(level().tiles, spot)) {
            draw_ghost(scene, thing_of({spot, {}}), look);
        } else if (const std::optional<Spot> marked = tool() == "tile" ? spot : tile_at(cursor().at())) {
            mark_tile(scene, face_of(*marked), alarm.faded(0.45));
        }
        if (cursor().has_keyboard()) cursor().draw(scene, {});
    }

    void draw_thing(Scene& scene, const Thing& thing, const Look& /*look*/) const override {
        draw_tile(scene, face_of(spot_of(thing)), face_named(thing.name), true, 0.6);
    }

    std::string name_of_thing(const Thing& thing) const override {
        const std::optional<Face> face = face_named(thing.name);
        return tr("{tile} on layer {layer}", face ? word_for(*face) : tr("tile"), thing.layer);
    }

    std::string tool_for(const Thing* thing) override {
        if (thing != nullptr) layer_ = thing->layer;
        return thing == nullptr ? "erase" : "tile";
    }

    Controls own_controls() const override {
        const auto is_on_layer = [this](const Tile& tile) { return tile.spot.layer == layer_; };
        return edit_controls(layer_, std::count_if(level().tiles.begin(), level().tiles.end(), is_on_layer));
    }

    void choose_own_option(std::string_view id) override {
        if (id == layer_up || id == layer_down)
            layer_ = std::clamp(layer_ + (id == layer_up ? 1 : -1), 0, highest_layer);
    }

    Commands on_own_pointer(const Pointer& pointer) override {
        switch (pointer.phase) {
            case Pointer::Phase::Down: press(pointer.button); return {};
            case Pointer::Phase::Move: sweep(); return {};
            case Pointer::Phase::Up: return release();
            case Pointer::Phase::Drop: press(Button::Left); return release();
            default: abandon_own_stroke(); return {};
        }
    }

    std::optional<Commands> on_own_key(const KeyPress& key) override {
        if (key.character == 'u' || key.character == 'd') {
            if (key.shift && !selection().things().empty())
                return lift_selection(key.character == 'u' ? 1 : -1);
            choose_option(key.character == 'u' ? layer_up : layer_down);
            return Commands{};
        }
        if (key.key != Key::Space && key.key != Key::Enter && key.key != Key::Delete) return std::nullopt;
        cursor().use_with_keyboard();
        press(key.key == Key::Delete ? Button::Right : Button::Left);
        return release();
    }

    std::optional<std::string> own_stroke() const override {
        if (stroke_.empty()) return std::nullopt;
        return fmt::format("{} {}", gesture_ == Gesture::Place ? "put" : "erase", words_of(stroke_));
    }

    bool abandon_own_stroke() override {
        stroke_.clear();
        return std::exchange(gesture_, Gesture::None) != Gesture::None;
    }

    std::optional<Drawing> brush() const override {
        return tool() == "tile" ? Drawing{{2, 2}, {thing_of({{0, 0, layer_}, {}})}} : Drawing{{2, 2}};
    }

    std::optional<Spot> tile_at(Point at) const {
        const std::optional<std::size_t> index =
            draft_.table().tile_at(level().tiles, visible_part(level()).remaining(), at);
        return index ? std::optional(level().tiles[*index].spot) : std::nullopt;
    }

    void press(Button button) {
        stroke_.clear();
        gesture_ = button == Button::Right || tool() != "tile" ? Gesture::Erase : Gesture::Place;
        first_ = draft_.table().spot_near(swept_to_ = cursor().at(), layer_);
        sweep();
    }

    /// Along the pointer's whole way, since a quick stroke jumps.
    void sweep() {
        if (gesture_ == Gesture::None) return;
        const Point from = std::exchange(swept_to_, cursor().at());
        const Point way = swept_to_ - from;
        const int samples = 1 + static_cast<int>(std::min(std::hypot(way.x, way.y) / 20, 200.0));
        for (int sample = 1; sample <= samples; ++sample) {
            const Point at = from + way * (1.0 * sample / samples);
            const std::optional<Spot> spot = gesture_ == Gesture::Place ? room_at(at) : tile_at(at);
            if (spot && std::find(stroke_.begin(), stroke_.end(), *spot) == stroke_.end())
                stroke_.push_back(*spot);
        }
    }

    /// A stroke keeps to whole tiles from its first, so that its rows come out straight.
    std::optional<Spot> room_at(Point at) const {
        const Point way = at - face_of(first_).centre();
        const Spot spot = shifted(first_, {2 * static_cast<int>(std::lround(way.x / tile_width)),
                                           2 * static_cast<int>(std::lround(way.y / tile_height)), 0});
        const bool fits = canvas().layout.reach.contains({spot.x, spot.y}) && has_room(level().tiles, spot);
        return fits ? std::optional(spot) : std::nullopt;
    }

    Commands release() {
        sweep();
        const std::optional<std::string> command = own_stroke();
        abandon_own_stroke();
        return command ? drawn(*command) : Commands{};
    }

    Commands lift_selection(int layers) {
        std::vector<Spot> spots;
        Area lifted;
        for (const std::uint32_t index : selection().things()) {
            const Spot spot = spots.emplace_back(level().tiles[index].spot);
            lifted.parts.push_back({{{spot.x, spot.y}}, spot.layer + layers});
        }
        std::string command = fmt::format("move {} by 0 0 {}", words_of(spots), layers);
        if (preview<Edit>(level(), command)) selection().expect(std::move(lifted));
        return {std::move(command)};
    }

    Draft draft_;
    int layer_ = 0;
    Gesture gesture_ = Gesture::None;
    Spot first_;
    Point swept_to_;
    std::vector<Spot> stroke_;
};

}  // namespace

std::unique_ptr<View> Edit::make_view() {
    return std::make_unique<EditView>();
}

}  // namespace ludolog::mahjong
