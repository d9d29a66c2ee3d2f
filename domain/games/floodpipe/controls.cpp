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

Controls play_controls(const Level& level) {
    const std::string clockwise_label = tr("Clockwise");
    const std::string lock_label = trc("taps lock pipes", "Lock");
    Controls all{
        .rules = {tr("Flood every pipe from the golden source, and leave no end open. Loops are fine.")},
        .tap_modes = {{Button::Right, clockwise_label}, {Button::Middle, lock_label}}};
    if (level.overflow)
        all.rules.emplace_back(
            tr("This board overflows: a pipe that leaves it on one side comes back on the opposite one."));
    if (!level.barriers.empty()) all.rules.emplace_back(tr("No pipe passes a red barrier."));
    all.rules.insert(
        all.rules.end(),
        {with_mouse(
             tr("A click turns a pipe anticlockwise, a right click clockwise. A middle click locks it.")),
         with_mouse(tr("Keys: arrows move, A and D turn, S locks.")),
         by_touch(tr("A tap turns a pipe anticlockwise, unless {clockwise} is on.", clockwise_label)),
         by_touch(
             tr("While {lock} is on, a tap locks a pipe that you are sure of, or frees it.", lock_label))});
    return all;
}

}  // namespace ludolog::floodpipe
