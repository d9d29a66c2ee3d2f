#include "domain/games/floodpipe/edit.hpp"

namespace ludolog::floodpipe {

CanvasRules Edit::canvas_rules() {
    return {.resizing = Resizing{{min_side, min_side}, {max_side, max_side}},
            .unique = "source",
            .fence = "barrier"};
}

Drawing Edit::drawing(const Level& level) {
    Drawing all{{level.pieces.width(), level.pieces.height()}};
    for (const Cell cell : level.pieces.cells_where([&](Cell each) { return level.is_pipe(each); }))
        all.things.push_back({.name = tr_later("pipe"), .cell = cell, .sides = level.pieces[cell]});
    for (const auto [cell, side] : level.barriers)
        all.things.push_back({.name = tr_later("barrier"), .cell = cell, .sides = side});
    if (level.source) all.things.push_back({.name = "source", .cell = *level.source, .layer = 1});
    return all;
}

Result<Level> Edit::redrawn(Level level, const Drawing& drawing) {
    level.pieces = {drawing.size.width, drawing.size.height, wall};
    level.barriers.clear();
    level.source.reset();
    for (const Thing& thing : drawing.things) {
        if (thing.name == "pipe") {
            if (!is_piece(thing.sides))
                return Refusal{tr("Pipes cannot cross, as they would at {cell}.", describe(thing.cell))};
            level.pieces[thing.cell] = thing.sides;
        } else if (thing.name == "barrier") {
            if (openings(thing.sides) != 1) return Refusal{tr("A barrier stands on one side of its cell.")};
            level.set_barrier({thing.cell, static_cast<Side>(thing.sides)}, true);
        } else if (thing.name == "source") {
            // On the layer of the pipes, it would take the place of its own.
            if (thing.layer != 1) return Refusal{tr("The source belongs on layer 1, above its pipe.")};
            level.source = thing.cell;
        } else {
            return Refusal{no_such("There is no piece {word}, only {known}.", thing.name,
                                   {"pipe", "barrier", "source"})};
        }
    }
    if (level.source && !level.is_pipe(*level.source)) level.source.reset();
    return level;
}

}  // namespace ludolog::floodpipe
