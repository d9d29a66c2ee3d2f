#include "domain/games/treasure/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/design/editing/canvas_view.hpp"
#include "domain/games/treasure/art.hpp"

namespace ludolog::treasure {
namespace {

std::vector<Tool> edit_tools() {
    std::vector<Tool> tools;
    for (const int side : {1, 2, 4, 8})
        tools.push_back({fmt::format("{}", side), fmt::format("{}×{}", side, side),
                         tr("A click buries a treasure of this size, and a drag one of any.")});
    tools.push_back({"erase", tr("Erase"), tr("So does the right button, with any tool that draws.")});
    tools.push_back(select_tool());
    return tools;
}

Scene icon_of(std::string_view tool, const Look& /*look*/) {
    Scene scene(44, 44);
    const auto side = static_cast<int>(parse_integer(tool).value_or(0));
    if (side == 0) {
        draw_miss(scene, scene.box(), {});
    } else {
        draw_treasure(scene, scene.box().inset(8.0 / side - 1), side);
    }
    return scene;
}

}  // namespace

Controls edit_controls() {
    return {
        .rules =
            {tr("Click to bury a treasure, or drag a square. Drag a treasure to move it, and the handle at "
                "its corner to size it."),
             tr("Keys: arrows move, Space buries, Shift+arrows carry, G grows, S shrinks, Delete erases.")},
        .tools = edit_tools(),
        .draw_icon = icon_of,
        .actions = {{tr("Scatter"), "scatter", tr("Move every treasure to a random place")}}};
}

Controls play_controls(bool has_digs, bool has_hints) {
    std::vector<RuleText> rules{
        has_digs
            ? tr("Find every treasure before your digs run out. One hit uncovers the whole of a treasure.")
            : tr("Find every treasure. One hit uncovers the whole of a treasure."),
        with_mouse(
            tr("Click a cell to dig there. Or walk with W, A, S, D or the arrows, and dig with Enter.")),
        by_touch(tr("Tap a cell to dig there."))};
    if (has_hints)
        rules.emplace_back(
            tr("A hole shows how many steps away the nearest hidden treasure is. It pales once "
               "you have found one at that distance."));
    Controls all{.rules = std::move(rules), .keys = keys_to_move()};
    for (const Key key : {Key::Enter, Key::Space}) all.keys.push_back({{key}, "dig", tr_later("Dig")});
    return all;
}

}  // namespace ludolog::treasure
