#include "domain/design/editing/canvas_view.hpp"

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

constexpr std::string_view select_id = "select";

std::optional<Motion> motion_of(EditAction action) {
    switch (action) {
        case EditAction::FlipHorizontal: return Motion::FlipHorizontal;
        case EditAction::FlipVertical: return Motion::FlipVertical;
        case EditAction::TurnClockwise: return Motion::TurnClockwise;
        case EditAction::TurnAnticlockwise: return Motion::TurnAnticlockwise;
        default: return std::nullopt;
    }
}

}  // namespace

Tool select_tool() {
    return {std::string(select_id), tr("Select"),
            tr("Drag a rectangle to select, and the selection to move it. The right button opens a menu.")};
}

bool CanvasView::is_selecting() const {
    return tool_ == select_id;
}

void CanvasView::show(std::any state, std::optional<Millis> /*now*/) {
    abandon_gesture();
    canvas_.drawing = take_level(std::move(state));
    canvas_.layout = layout();
    selection_.select(Area(selection_.area()));
}

Scene CanvasView::draw(const Look& look, Millis /*now*/) const {
    const bool is_shape = stroke_ && !held_;
    Scene scene = draw_after(is_shape ? std::optional(command_of(*stroke_)) : own_stroke(), look);
    if (look.projection != Projection::None) return scene;
    const Look on_board{.dark = look.dark && !canvas_.layout.is_white};
    draw_mirror_axes(scene, options_.mirrors, canvas_, cursor_colour(on_board));
    selection_.draw(scene, on_board, ghost_painter(on_board));
    if (uses_own_tool()) return scene;
    draw_stroke(scene, on_board);
    if (!held_ && (canvas_.rules.selects_cells() || cursor_.has_keyboard())) cursor_.draw(scene, on_board);
    return scene;
}

GhostPainter CanvasView::ghost_painter(const Look& look) const {
    return [this, look](Scene& scene, const Thing& thing) { draw_thing(scene, thing, look); };
}

Controls CanvasView::controls() const {
    Controls all = own_controls();
    all.draw_icon = [own = std::move(all.draw_icon)](std::string_view tool, const Look& look) {
        return tool == select_id ? draw_selection_icon(look) : own(tool, look);
    };
    const std::vector<ViewOption> shared =
        options_.list(is_selecting() && !held_, [this](ShapeKind kind) { return can_draw(kind); });
    all.options.insert(all.options.begin(), shared.begin(), shared.end());
    all.rules.emplace_back(
        tr("I or a middle click picks the tool of what is under the cursor. X and Y flip, and Z turns."));
    std::vector<std::string> facts;
    if (const std::optional<Cell> cell = cursor_.hovered()) facts.push_back(describe(*cell));
    if (std::string selected = selection_.summary(); !selected.empty()) facts.push_back(std::move(selected));
    all.cursor = summary_line(facts);
    all.spoken_focus = spoken_focus();
    all.has_context_menu = is_selecting() && !held_ && !selection_.is_dragging();
    return all;
}

std::string CanvasView::spoken_focus() const {
    if (!cursor_.has_keyboard()) return selection_.summary();
    const std::optional<std::uint32_t> thing = canvas_.thing_at(cursor_.at());
    std::vector<std::string> facts{describe(cursor_.cell()),
                                   thing ? name_of_thing(canvas_.drawing.things[*thing]) : tr("empty")};
    if (held_) facts.push_back(tr("Space pastes here"));
    if (stroke_) facts.push_back(tr("drawing from {cell}", describe(stroke_->from())));
    if (std::string selected = selection_.summary(); !selected.empty()) facts.push_back(std::move(selected));
    return summary_line(facts);
}

std::optional<Box> CanvasView::focus() const {
    return cursor_.has_keyboard() ? std::optional(canvas_.layout.cursor_box(cursor_.cell())) : std::nullopt;
}

void CanvasView::pick_tool(std::string_view tool) {
    abandon_gesture();
    held_.reset();
    tool_ = tool;
}

void CanvasView::choose_option(std::string_view id) {
    abandon_gesture();
    if (!options_.choose(id)) choose_own_option(id);
    // Each layer is drawn a little apart, and the keyboard's cursor stays on its cell.
    const Cell cell = cursor_.cell();
    canvas_.layout = layout();
    if (cursor_.has_keyboard()) cursor_.jump_to(canvas_.layout.cursor_box(cell).centre());
}

bool CanvasView::can(EditAction action) const {
    if (action == EditAction::SelectNone) return !selection_.is_empty();
    return action == EditAction::SelectAll || motion_of(action) || !selection_.things().empty();
}

Commands CanvasView::perform(EditAction action) {
    abandon_gesture();
    const auto unless_idle = [this](std::string command) {
        return is_idle(command) ? Commands{} : Commands{std::move(command)};
    };
    if (const std::optional<Motion> motion = motion_of(action)) {
        if (held_) {
            held_->turn(*motion);
            return {};
        }
        return unless_idle(selection_.is_empty() ? move_command(*motion, {}, {})
                                                 : selection_.move(*motion, {}));
    }
    if (!can(action)) return {};
    if (action == EditAction::Delete) return {"delete " + selection_.area().words()};
    if (action == EditAction::Duplicate || action == EditAction::UseAsStamp) {
        hold(copy_of(canvas_.drawing, selection_.area(), canvas_.rules), action == EditAction::UseAsStamp);
    } else {
        selection_.select(action == EditAction::SelectAll ? Area::of(canvas_.drawing.region()) : Area{});
    }
    return {};
}

void CanvasView::hold(Drawing clip, bool is_stamp) {
    abandon_gesture();
    // After a menu the pointer is elsewhere, and the clip must still be in sight.
    if (!cursor_.hovered()) {
        const Region place = selection_.is_empty() ? canvas_.layout.reach : selection_.area().bounds();
        cursor_.jump_to(canvas_.layout.box_of(place, canvas_.layout.layer).centre());
    }
    held_.emplace(std::move(clip), is_stamp, canvas_);
    selection_.select({});
}

std::optional<std::string> CanvasView::copy() const {
    if (selection_.things().empty()) return std::nullopt;
    return text_of(copy_of(canvas_.drawing, selection_.area(), canvas_.rules));
}

std::vector<Cell> CanvasView::selected_cells() const {
    const Area& area = selection_.area();
    std::vector<Cell> cells = area.is_empty() ? std::vector<Cell>() : area.bounds().cells();
    std::erase_if(cells, [&](Cell cell) { return !area.contains(cell); });
    return cells;
}

Outcome CanvasView::paste(std::string_view text) {
    std::optional<Drawing> clip = is_utf8(text) ? clip_in(text) : std::nullopt;
    if (!clip || clip->things.empty() || !check(*clip))
        return Refusal{tr("The clipboard holds nothing that belongs in this game.")};
    hold(std::move(*clip), false);
    return Done{};
}

std::string CanvasView::text_of(const Drawing& clip) const {
    return "clip " + words_of(clip);
}

std::optional<Drawing> CanvasView::clip_in(std::string_view text) const try {
    CommandReader words(trimmed(text));
    return words.verb() == "clip" ? std::optional(parse_clip(words)) : std::nullopt;
} catch (const CommandSyntaxError&) {
    return std::nullopt;
}

}  // namespace ludolog
