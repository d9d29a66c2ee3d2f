#pragma once

#include "domain/design/editing/canvas_cursor.hpp"
#include "domain/design/editing/canvas_options.hpp"
#include "domain/design/editing/held_clip.hpp"
#include "domain/game/view.hpp"

namespace ludolog {

/// The palette's entry for it.
Tool select_tool();

/// The view of an editor whose game has a canvas. It has the selection, the clipboard, the shapes and the
/// mirrors, and leaves the rest of the input to the game's own tools. Games derive from `CanvasViewFor`.
class CanvasView : public View, public EditingTools {
public:
    CanvasView(const CanvasView&) = delete;
    CanvasView& operator=(const CanvasView&) = delete;

    void show(std::any state, std::optional<Millis> now) final;
    Scene draw(const Look& look, Millis now) const override;
    Controls controls() const final;
    Commands on_pointer(const Pointer& pointer) final;
    std::optional<Commands> on_key(const KeyPress& press) final;
    void pick_tool(std::string_view tool) final;
    void mark(const std::vector<Cell>& cells) final { marks_ = cells; }
    Box box_of(Cell cell) const override { return canvas_.layout.box_of({cell}, 0); }
    std::optional<Box> focus() const final;

    bool can(EditAction action) const final;
    Commands perform(EditAction action) final;
    void choose_option(std::string_view id) final;
    std::optional<std::string> copy() const final;
    std::vector<Cell> selected_cells() const final;
    Outcome paste(std::string_view text) final;
    std::optional<std::string> take_picked_tool() final { return std::exchange(picked_tool_, std::nullopt); }

protected:
    CanvasView(const CanvasRules& rules, std::string first_tool)
        : canvas_{rules}, tool_(std::move(first_tool)) {}

    const ShownCanvas& canvas() const { return canvas_; }
    const std::string& tool() const { return tool_; }
    Mirrors mirrors() const { return options_.mirrors; }
    const std::vector<Cell>& marks() const { return marks_; }
    /// Whether the left button is the game's, rather than for selecting, for a shape or for a clip.
    bool uses_own_tool() const { return !is_selecting() && !held_ && shape() == ShapeKind::Pencil; }
    /// A command that draws, with the mirrors. Nothing, if it would change nothing.
    Commands drawn(const std::string& command) const;
    /// What a click would put there, with its mirror images.
    void draw_ghost(Scene& scene, const Thing& thing, const Look& look) const;

    CanvasCursor& cursor() { return cursor_; }
    const CanvasCursor& cursor() const { return cursor_; }
    SelectionTool& selection() { return selection_; }
    const SelectionTool& selection() const { return selection_; }

private:
    // What `CanvasViewFor` does with the level.

    virtual Drawing take_level(std::any state) = 0;
    virtual bool is_idle(const std::string& command) const = 0;
    /// Refuses things that the game does not have.
    virtual Outcome check(const Drawing& clip) const = 0;
    /// As it would be after the command of a gesture under way.
    virtual Scene draw_after(const std::optional<std::string>& command, const Look& look) const = 0;

    // A game's things.

    virtual CanvasLayout layout() = 0;
    virtual void draw_thing(Scene& scene, const Thing& thing, const Look& look) const = 0;
    /// For a screen reader.
    virtual std::string name_of_thing(const Thing& thing) const = 0;
    /// The tool that draws such a thing or, without one, that erases.
    virtual std::string tool_for(const Thing* thing) = 0;
    /// Whether the Select tool takes hold of a thing that is not selected. That is in the way on a full
    /// board.
    virtual bool grabs_things() const { return true; }
    /// For the clipboard.
    virtual std::string text_of(const Drawing& clip) const;
    virtual std::optional<Drawing> clip_in(std::string_view text) const;

    // Its own tools.

    virtual Controls own_controls() const = 0;
    virtual void choose_own_option(std::string_view /*id*/) {}
    virtual Commands on_own_pointer(const Pointer& pointer) = 0;
    /// Arrows that it leaves alone move the cursor.
    virtual std::optional<Commands> on_own_key(const KeyPress& press) = 0;
    /// The command of a stroke under way, if the board should show its outcome.
    virtual std::optional<std::string> own_stroke() const { return std::nullopt; }
    /// Says whether there was one.
    virtual bool abandon_own_stroke() = 0;
    /// What the tool's shapes are made of. One without things erases.
    virtual std::optional<Drawing> brush() const = 0;
    virtual bool tool_can_draw(ShapeKind /*kind*/) const { return brush().has_value(); }
    /// For a tool whose shapes are more than copies of its brush. An empty command draws nothing.
    virtual std::optional<std::string> own_shape(const Stroke& /*stroke*/, const Area& /*area*/) const {
        return std::nullopt;
    }

    // canvas_view_strokes.cpp: shapes, stamps and pastes.

    bool can_draw(ShapeKind kind) const;
    ShapeKind shape() const { return can_draw(options_.shape) ? options_.shape : ShapeKind::Pencil; }
    Drawing brush_in_hand() const;
    Area area_of(const Stroke& stroke) const;
    std::string command_of(const Stroke& stroke) const;
    void extend_stroke();
    Commands finish_stroke();
    void draw_stroke(Scene& scene, const Look& look) const;
    void draw_mirrored(Scene& scene, Drawing part, const Look& look) const;

    // canvas_view_input.cpp

    bool is_selecting() const;
    void begin_gesture(const Pointer& pointer);
    Commands end_gesture();
    bool abandon_gesture();
    Commands on_space();
    void on_arrow(const KeyPress& press);
    void pick_from_board();
    void switch_tool(std::string tool);

    void hold(Drawing clip, bool is_stamp);
    GhostPainter ghost_painter(const Look& look) const;
    std::string spoken_focus() const;

    ShownCanvas canvas_;
    CanvasCursor cursor_{canvas_.layout};
    SelectionTool selection_{canvas_};
    CanvasOptions options_;
    std::string tool_;
    std::optional<std::string> picked_tool_;
    std::optional<HeldClip> held_;
    std::optional<Stroke> stroke_;
    std::vector<Cell> marks_;
};

}  // namespace ludolog
