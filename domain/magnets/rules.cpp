#include "domain/magnets/rules.hpp"

#include "domain/magnets/art.hpp"
#include "domain/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

/// In the order of Magnet.
std::vector<Tool> magnet_tools(const std::string& group) {
    return {
        {"red", "Jump", "Red: stepping on it starts a jump, over a gap of three or a wall of two.", group},
        {"yellow", "Speed",
         "Yellow: stepping on it doubles the speed for eight cells, and makes clouds solid."},
        {"blue", "Turn", "Blue: touching it turns the runner round."},
        {"green", "Climb", "Green: the runner climbs its side."}};
}

std::vector<Tool> edit_tools() {
    std::vector<Tool> tools{
        {"select", "Select", "Drag a block to move it, or drag from an empty cell to select a rectangle."},
        {"cube", "Cube", "Carries the runner, or stops it."},
        {"spike", "Spike", "Kills the runner."},
        {"cloud", "Cloud", "Solid only while the runner is sped up."},
        {"toilet", "Toilet", "The goal."},
        {"start", "Start", "Where the runner starts."},
        {"empty", "Erase", "So does the right button, with any tool."}};
    for (Tool& tool : magnet_tools("Trial magnets")) tools.push_back(std::move(tool));
    return tools;
}

}  // namespace

GameInfo Rules::info() {
    return {
        .name = name,
        .title = "Magnets",
        .tagline = "The runner cannot stop. Build the way to the toilet out of magnets.",
        .play_rules = {"The runner never stops. Get it to the toilet, clear of spikes and the borders.",
                       "A magnet is a solid block. Colours in one cell combine.",
                       "Stepping on red jumps, and on yellow speeds up. Blue turns round; green is climbed.",
                       "Clouds are solid only while it is sped up.",
                       "A click places a magnet, also during the run; a right click lifts one.",
                       "Keys: Space runs, S slows, R rewinds, T tries again.",
                       "1 to 4 pick, arrows move, Enter places, Delete lifts."},
        .edit_rules = {"The line shows where the runner goes.",
                       "Trial magnets, in empty cells, change it. They are neither saved nor undone: Escape "
                       "removes them.",
                       "Keys: arrows move, Shift+arrows select, Space uses the tool.",
                       "Delete erases. Ctrl+C, X and V copy, cut and paste."},
        .edit_tools = edit_tools(),
        .play_tools = magnet_tools("Magnets"),
        .play_actions = {{"Try again", "retry",
                          "Start the runner again, and leave the magnets in place (T)"}},
        .is_projected = true,
        .moves_on_after_a_win = true,
        .right_click = "Taps lift"};
}

Scene Rules::cover(const Look& look) {
    const Level level{{}, parse_patch("~.../..../...T/#.^#").value_or(Grid<Block>())};
    Scene scene = draw_level(level, look, true);
    scene.embed(draw_magnet(bit_of(Magnet::Red)), layout_of(level).box_of({1, 3}));
    draw_runner(scene, {.gait = Gait::Airborne}, {2.1 * drawn_cell, 1.7 * drawn_cell}, Mood::Hurried, look);
    return scene;
}

Scene Rules::tool_icon(std::string_view tool, const Look& look) {
    if (const auto magnet = magnet_of(tool)) return draw_magnet(bit_of(*magnet));
    if (const auto block = block_of(tool)) return draw_block(*block, look);
    return draw_selection_icon(look);
}

Level Rules::blank() {
    constexpr int floor = 10;
    Level level{{}, {24, 14}, one_of_each};
    for (int x = 0; x < level.blocks.width(); ++x) level.blocks[Cell{x, floor}] = Block::Cube;
    level.blocks[Cell{1, floor - 1}] = Block::Start;
    level.blocks[Cell{level.blocks.width() - 2, floor - 1}] = Block::Toilet;
    return level;
}

std::vector<Property> Rules::properties(const Level& level) {
    constexpr std::array labels{"Red", "Yellow", "Blue", "Green"};
    std::vector<Property> all{Property::number("width", "Columns", level.blocks.width(), min_side, max_width),
                              Property::number("height", "Rows", level.blocks.height(), min_side, max_height),
                              Property::toggle("unlimited", "Unlimited", !level.supply)};
    for (const Magnet magnet : all_magnets) {
        all.push_back(Property::number(std::string(name_of(magnet)),
                                       labels.at(static_cast<std::size_t>(magnet)),
                                       level.supply.value_or(Counts{})[magnet], 0, max_supply));
    }
    return all;
}

Verdict Rules::check(const Level& level) {
    return magnets::check(level);
}

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    magnets::prove(level, budget, verdict);
}

}  // namespace ludolog::magnets
