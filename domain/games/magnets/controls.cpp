#include "domain/games/magnets/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/design/editing/canvas_view.hpp"
#include "domain/games/magnets/art.hpp"

namespace ludolog::magnets {
namespace {

/// In the order of Magnet.
std::vector<Tool> magnet_tools(const std::string& group) {
    return {
        {"red", tr("Red"), tr("Stepping on it starts a jump, over a gap of three or a wall of two."), group},
        {"yellow", tr("Yellow"),
         tr("Stepping on it doubles the speed for eight cells, and makes clouds solid.")},
        {"blue", tr("Blue"), tr("Touching it turns the runner round.")},
        {"green", tr("Green"), tr("The runner climbs its side.")}};
}

std::vector<Tool> edit_tools() {
    std::vector<Tool> tools{
        select_tool(),
        {"cube", tr("Cube"), tr("Carries the runner, or stops it.")},
        {"spike", tr("Spike"), tr("Kills the runner.")},
        {"cloud", tr("Cloud"), tr("Solid only while the runner is sped up.")},
        {"toilet", tr("Toilet"), tr("The goal.")},
        {"start", trc("block", "Start"), tr("Where the runner starts.")},
        {"empty", tr("Erase"), tr("So does the right button, with any tool that draws.")}};
    for (Tool& tool : magnet_tools(tr("Trial magnets"))) tools.push_back(std::move(tool));
    return tools;
}

std::vector<RuleText> play_rules(const Level& level, const std::string& lift_label) {
    const auto has = [&](Block block) {
        return std::find(level.blocks.begin(), level.blocks.end(), block) != level.blocks.end();
    };
    std::vector<RuleText> rules{
        has(Block::Spike)
            ? tr("The runner never stops. Get it to the toilet, clear of spikes and the borders.")
            : tr("The runner never stops. Get it to the toilet, clear of the borders."),
        with_mouse(tr("A click places a magnet, also during the run; a right click lifts one.")),
        by_touch(
            tr("A tap places a magnet, also during the run. While {lift} is on, it lifts one.", lift_label))};
    const std::array effects{tr("Stepping on red jumps."), tr("Stepping on yellow speeds up."),
                             tr("Blue turns the runner round."), tr("Green is climbed.")};
    std::vector<std::string> in_stock;
    for (const Magnet magnet : all_magnets) {
        if (level.supply.value_or(unlimited)[magnet] > 0)
            in_stock.push_back(effects.at(static_cast<std::size_t>(magnet)));
    }
    rules.emplace_back(in_stock.size() > 1 ? tr("A magnet is a solid block. Colours in one cell combine.")
                                           : tr("A magnet is a solid block."));
    if (!in_stock.empty()) rules.emplace_back(sentences(in_stock));
    if (has(Block::Cloud)) rules.emplace_back(tr("Clouds are solid only while it is sped up."));
    rules.insert(rules.end(), {with_mouse(tr("Keys: Space runs, S slows, R rewinds, T tries again.")),
                               with_mouse(tr("1 to 4 pick, arrows move, Enter places, Delete lifts."))});
    return rules;
}

Scene icon_of(std::string_view tool, const Look& look) {
    if (const auto magnet = magnet_of(tool)) return draw_magnet(bit_of(*magnet));
    return draw_block(block_of(tool).value_or(Block::Empty), look);
}

}  // namespace

Controls edit_controls() {
    return {
        .rules = {tr("The line shows where the runner goes."),
                  tr("Trial magnets, in empty cells, change it. They are neither saved nor undone: Escape "
                     "removes them. Once they win, Keep solution makes them a playtest."),
                  tr("Under Properties, Fewest is the least number of magnets that a win may touch, and "
                     "Needs lists the colours that it must."),
                  tr("Keys: arrows move, Shift+arrows select, Space uses the tool, Delete erases.")},
        .tools = edit_tools(),
        .draw_icon = icon_of};
}

Controls play_controls(const Level& level) {
    const std::string lift_label = trc("taps lift magnets", "Lift");
    return {.rules = play_rules(level, lift_label),
            .tools = magnet_tools(tr("Magnets")),
            .draw_icon = icon_of,
            .actions = {{tr("Try again"), "retry",
                         tr("Start the runner again, and leave the magnets in place (T)")}},
            .keys = {{{.character = 't'}, "retry", tr_later("Try again")}},
            .tap_modes = {{Button::Right, lift_label}}};
}

}  // namespace ludolog::magnets
