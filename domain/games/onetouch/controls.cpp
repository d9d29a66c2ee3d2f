#include "domain/games/onetouch/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/design/editing/canvas_view.hpp"
#include "domain/games/onetouch/art.hpp"

namespace ludolog::onetouch {
namespace {

Scene icon_of(std::string_view tool, const Look& look) {
    return draw_tool_icon(tool, look);
}

}  // namespace

Controls edit_controls(bool snaps) {
    return {
        .rules =
            {tr("Click to add a point, and drag from one point to another for an edge."),
             tr("A figure can be drawn if it is in one piece, and has at most two odd points, where an odd "
                "number of edges meet. Those are ringed."),
             tr("A right click erases a point or an edge."),
             tr("Keys: arrows move, Shift+arrows jump to a point, Space clicks, Delete erases, S switches "
                "snapping.")},
        .tools = {{"draw", tr("Draw"), tr("Click to add a point, also into an edge. Drag to add an edge.")},
                  {"move", tr("Move"), tr("Drag a point.")},
                  {"erase", tr("Erase"), tr("Click a point or an edge to remove it.")},
                  select_tool()},
        .draw_icon = icon_of,
        .options = {{ViewOption::Kind::Switch, std::string(snap_option), tr("Snap"),
                     tr("Keep to the grid (S)"), tr("Grid"), snaps}},
        .actions = {{tr("Clear"), "clear", tr("Remove every point and edge")}}};
}

Controls play_controls() {
    return {
        .rules = {with_mouse(tr(
                      "Pick a point, then click or drag from point to point. Draw every edge exactly once.")),
                  by_touch(tr(
                      "Pick a point, then tap or drag from point to point. Draw every edge exactly once.")),
                  tr("You may visit a point again, but do not get stuck!"),
                  with_mouse(tr("Keys: arrows or N choose a point, Space goes there, Backspace takes back, H "
                                "gives a hint."))},
        .gesture = Gesture::Drags};
}

}  // namespace ludolog::onetouch
