#pragma once

#include <any>

#include "domain/core/cell.hpp"
#include "domain/core/command_table.hpp"
#include "domain/core/property.hpp"
#include "domain/game/controls.hpp"

namespace ludolog {

/// Draws a game's states and turns input into commands. It holds what is not history: the cursor,
/// a stroke under way, an animation. Times are on the player's animation clock.
class View {
public:
    virtual ~View() = default;

    /// Shows a state from `Session::state`: at once, or animated from the last one starting at `now`.
    virtual void show(std::any state, std::optional<Millis> now = {}) = 0;
    virtual Scene draw(const Look& look, Millis now) const = 0;
    virtual Controls controls() const = 0;

    virtual Commands on_pointer(const Pointer& pointer) = 0;
    /// Empty if the key means nothing here.
    virtual std::optional<Commands> on_key(const KeyPress& press) = 0;
    virtual void pick_tool(std::string_view /*tool*/) {}

    /// Marks the cells of a problem or a hint, until the next call.
    virtual void mark(const std::vector<Cell>& /*cells*/) {}
    /// Where a cell is drawn.
    virtual Box box_of(Cell /*cell*/) const { return {}; }
    /// What the keyboard is working on, which the host keeps in sight.
    virtual std::optional<Box> focus() const = 0;

    /// Null unless the view also derives from that interface: `EditingTools`, `Selection`, `MoveHighlighter`,
    /// `Reflowing`, `RealTime`, `RuleTracing`, `Projectable` or `RealPieces`.
    template <class Capability>
    Capability* capability() {
        return dynamic_cast<Capability*>(this);
    }
};

/// The capability of a view whose selection has properties.
class Selection {
public:
    /// They are shown beside the level's own, and set in the same way.
    virtual std::vector<Property> properties() const = 0;

protected:
    ~Selection() = default;
};

/// The capability of a view that has another layout for a small screen.
class Reflowing {
public:
    /// The room that the scene is fitted into, in the screen's own pixels.
    virtual void lay_out_for(double width, double height) = 0;

protected:
    ~Reflowing() = default;
};

/// The capability of a view whose moves are not made on cells, and so are shown in its own way.
class MoveHighlighter {
public:
    /// Points at a move that is allowed, until the next `show`, and says where. Input goes on as before.
    virtual Box highlight(const std::string& command) = 0;

protected:
    ~MoveHighlighter() = default;
};

}  // namespace ludolog
