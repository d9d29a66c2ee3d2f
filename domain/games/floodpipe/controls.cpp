#include "domain/games/floodpipe/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/design/editing/canvas_view.hpp"
#include "domain/games/floodpipe/art.hpp"

namespace ludolog::floodpipe {
namespace {

Scene icon_of(std::string_view tool, const Look& look) {
    if (const auto piece = piece_of_word(tool)) return draw_piece(*piece, look);
    if (tool == "barrier") return draw_barrier_icon(look);
    return tool == "source" ? draw_source_icon(look) : draw_pencil_icon(look);
}

}  // namespace

Controls edit_controls(const Area& selection) {
    return {
        .rules = {tr("Draw the solved network, put the source on it, then scramble."),
                  tr("A click turns a pipe anticlockwise, a right click clockwise."),
                  tr("Keys: arrows move, Shift+arrows draw, Space uses the tool, A and D turn, S puts "
                     "the source, Delete "
                     "erases.")},
        .tools =
            {{"draw", tr("Draw"),
              tr("Drag across cells to lay a pipe. Click a pipe to turn it. Fill lays a random network.")},
             {"straight", tr("Straight"), tr("Place straights. Click one to turn it.")},
             {"curve", tr("Curve"), tr("Place curves. Click one to turn it.")},
             {"tee", tr("T-piece"), tr("Place T-pieces. Click one to turn it.")},
             {"end", tr("End"), tr("Place end pieces. Click one to turn it.")},
             {"wall", tr("Wall"), tr("Erase pipes.")},
             {"source", tr("Source"), tr("Put the source on a pipe.")},
             {"barrier", tr("Barrier"),
              tr("Click an edge between cells, or drag along it, to put or remove a barrier. "
                 "Shift+arrows do so beside the cursor.")},
             select_tool()},
        .draw_icon = icon_of,
        .actions = {
            {tr("Generate"), selection.is_empty() ? "generate" : "generate " + selection.words(),
             tr("Lay a random network through the selection, or else through the shape that you have drawn")},
            {tr("Scramble"), "scramble", tr("Turn every pipe at random")},
            {tr("Clear"), "clear", tr("Make every cell a wall, and remove the barriers")}}};
}

Controls play_controls() {
    return {
        .rules =
            {tr("Flood every pipe from the golden source, and leave no end open. Loops are fine, but no pipe "
                "passes a red barrier."),
             tr("A click or tap turns a pipe anticlockwise, a right click clockwise. A middle click locks "
                "it."),
             tr("Keys: arrows move, A and D turn, S locks.")},
        .tap_modes = {{Button::Right, tr("Clockwise")}, {Button::Middle, trc("taps lock pipes", "Lock")}}};
}

}  // namespace ludolog::floodpipe
