#include "domain/design/editing/canvas_options.hpp"

#include <array>

#include "domain/core/message.hpp"

namespace ludolog {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 4> shape_ids{"pencil", "line", "rectangle", "fill"};
constexpr std::array<std::string_view, 3> selecting_ids{"select-anew", "select-more", "select-less"};

constexpr std::string_view mirror_across = "mirror-horizontal";
constexpr std::string_view mirror_down = "mirror-vertical";

}  // namespace

bool CanvasOptions::choose(std::string_view id) {
    const auto pick = [id]<class Enum>(const auto& ids, Enum& setting) {
        const auto found = std::find(ids.begin(), ids.end(), id);
        if (found != ids.end()) setting = static_cast<Enum>(found - ids.begin());
        return found != ids.end();
    };
    if (id == mirror_across) mirrors.is_horizontal = !mirrors.is_horizontal;
    if (id == mirror_down) mirrors.is_vertical = !mirrors.is_vertical;
    return id == mirror_across || id == mirror_down || pick(shape_ids, shape) ||
           pick(selecting_ids, selecting);
}

std::vector<ViewOption> CanvasOptions::list(bool is_selecting,
                                            const std::function<bool(ShapeKind)>& can_draw) const {
    using Kind = ViewOption::Kind;
    std::vector<ViewOption> all;
    const auto add_shape = [&](ShapeKind kind, std::string label, std::string tip) {
        const bool is_on = kind == (can_draw(shape) ? shape : ShapeKind::Pencil);
        all.push_back({Kind::Choice, std::string(shape_ids.at(all.size())), std::move(label), std::move(tip),
                       all.empty() ? tr("Shape") : "", is_on, can_draw(kind)});
    };
    const auto add_mode = [&](SelectionTool::Mode mode, std::string label, std::string tip) {
        all.push_back({Kind::Choice, std::string(selecting_ids.at(all.size())), std::move(label),
                       std::move(tip), all.empty() ? tr("Select") : "", mode == selecting});
    };
    if (is_selecting) {
        add_mode(SelectionTool::Mode::Replace, tr("New"),
                 tr("A drag selects anew, or moves what is selected"));
        add_mode(SelectionTool::Mode::Add, tr("Add"),
                 tr("A drag adds to the selection, as it does with Shift"));
        add_mode(SelectionTool::Mode::Subtract, tr("Subtract"),
                 tr("A drag takes from the selection, as it does with Alt"));
    } else {
        add_shape(ShapeKind::Pencil, tr("Pencil"), tr("Draw freehand (B)"));
        add_shape(ShapeKind::Line, tr("Line"), tr("Drag a straight line (L)"));
        add_shape(ShapeKind::Rectangle, tr("Rectangle"), tr("Drag a rectangle (R)"));
        add_shape(ShapeKind::Fill, tr("Fill"), tr("Fill the like cells that touch, or the selection (F)"));
    }
    all.push_back({Kind::Switch, std::string(mirror_across), tr("Across"),
                   tr("Mirror left and right while drawing (M)"), tr("Mirror"), mirrors.is_horizontal});
    all.push_back({Kind::Switch, std::string(mirror_down), trc("mirror top and bottom", "Down"),
                   tr("Mirror top and bottom while drawing (Shift+M)"), "", mirrors.is_vertical});
    return all;
}

std::optional<std::string_view> CanvasOptions::of_key(const KeyPress& press) {
    if (press.character == 'm') return press.shift ? mirror_down : mirror_across;
    const std::size_t shape = std::u32string_view(U"blrf").find(press.character);
    return shape == std::u32string_view::npos ? std::nullopt : std::optional(shape_ids.at(shape));
}

std::optional<EditAction> action_of_key(const KeyPress& press) {
    switch (press.character) {
        case 'x': return EditAction::FlipHorizontal;
        case 'y': return EditAction::FlipVertical;
        case 'z': return press.shift ? EditAction::TurnAnticlockwise : EditAction::TurnClockwise;
        default: return std::nullopt;
    }
}

}  // namespace ludolog
