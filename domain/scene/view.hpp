#pragma once

#include <any>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/property.hpp"
#include "domain/scene/scene.hpp"

namespace ludolog {

class RealPieces;
class RealTime;

enum class Projection { None, Level, Calibration };

struct Look {
    bool dark = false;
    /// For a thumbnail or a picture file, which leave out the aids to editing.
    bool is_still = false;
    Projection projection = Projection::None;
    /// The game is over, so what it had hidden is shown, also at its earlier steps.
    bool reveals = false;

    bool operator==(const Look&) const = default;
};

enum class Button { Left, Middle, Right };

/// The pointer, in the scene's coordinates.
struct Pointer {
    /// `Drop` lets go of the picked tool, dragged here from the palette. `Leave` also abandons a stroke.
    enum class Phase { Down, Move, Up, Drop, Leave };

    Phase phase = Phase::Move;
    Point at{};
    Button button = Button::Left;
};

enum class Key { Character, Left, Right, Up, Down, Enter, Space, Delete, Escape };

struct KeyPress {
    Key key = Key::Character;
    /// In lower case.
    char32_t character = 0;
    bool shift = false;
};

/// Typed commands, to be carried out in order.
using Commands = std::vector<std::string>;

/// A button that sends one command.
struct Action {
    std::string label;
    std::string command;
    std::string hint;
};

/// Something that the view has noticed, and a way out of it.
struct Offer {
    std::string text;
    Action action;
};

/// Draws a game's states and turns input into commands. It holds what is not history: the cursor,
/// a stroke under way, an animation. Times are on the host's animation clock.
class View {
public:
    virtual ~View() = default;

    /// Shows a state from `Session::state`: at once, or animated from the last one starting at `now`.
    virtual void show(std::any state, std::optional<Millis> now = {}) = 0;
    virtual Scene draw(const Look& look, Millis now) const = 0;

    virtual Commands on_pointer(const Pointer& pointer) = 0;
    /// Empty if the key means nothing here.
    virtual std::optional<Commands> on_key(const KeyPress& press) = 0;
    virtual void pick_tool(std::string_view /*tool*/) {}
    /// How many more times a tool can be used, if that is limited.
    virtual std::optional<int> stock_of(std::string_view /*tool*/) const { return std::nullopt; }
    virtual std::optional<Offer> offer() const { return std::nullopt; }
    /// Null unless the game moves by itself.
    virtual RealTime* real_time() { return nullptr; }
    /// Null unless the game can be played before a camera.
    virtual RealPieces* real_pieces() { return nullptr; }

    // For a view that has a selection. The clipboard holds plain text, and Delete removes what is cut.
    virtual void select_all() {}
    /// Those of what is selected. They are shown beside the level's own, and set in the same way.
    virtual std::vector<Property> properties() const { return {}; }
    virtual std::optional<std::string> copy() const { return std::nullopt; }
    virtual Commands paste(std::string_view /*text*/) { return {}; }

    /// Points at the move of a hint, until the next `show`.
    virtual void suggest(const std::string& /*command*/) {}
    /// Marks the cells of a problem, until the next call.
    virtual void point_out(const std::vector<Cell>& /*cells*/) {}
    /// Where a cell is drawn.
    virtual Box box_of(Cell /*cell*/) const { return {}; }
    /// What the keyboard is working on, which the host keeps in sight.
    virtual std::optional<Box> focus() const = 0;
    /// The same in a few words, for a screen reader, with what is selected.
    virtual std::string spoken_focus() const { return {}; }
};

}  // namespace ludolog
