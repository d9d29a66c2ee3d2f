#pragma once

#include <optional>
#include <string>

#include "domain/core/cell.hpp"
#include "domain/core/command_table.hpp"
#include "domain/core/result.hpp"

namespace ludolog {

/// Flips and turns act on what waits to be pasted, or else on the selection, or else on the whole level.
enum class EditAction {
    SelectAll,
    SelectNone,
    Delete,
    Duplicate,
    UseAsStamp,
    FlipHorizontal,
    FlipVertical,
    TurnClockwise,
    TurnAnticlockwise
};

/// The capability of an editor's view that has a selection, a clipboard and shapes.
class EditingTools {
public:
    virtual bool can(EditAction action) const = 0;
    virtual Commands perform(EditAction action) = 0;
    /// Chooses, switches or presses one of the `Controls::options`.
    virtual void choose_option(std::string_view id) = 0;
    /// The selection, as plain text.
    virtual std::optional<std::string> copy() const = 0;
    virtual std::vector<Cell> selected_cells() const = 0;
    /// Lets it follow the cursor until a click lands it. Refuses a text that does not belong in this game.
    virtual Outcome paste(std::string_view text) = 0;
    /// The tool that the view has picked by itself, once.
    virtual std::optional<std::string> take_picked_tool() = 0;

protected:
    ~EditingTools() = default;
};

}  // namespace ludolog
