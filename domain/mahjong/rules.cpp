#include "domain/mahjong/rules.hpp"

#include "domain/mahjong/art.hpp"
#include "domain/mahjong/check.hpp"
#include "domain/mahjong/generate.hpp"

namespace ludolog::mahjong {

GameInfo Rules::info() {
    return {
        .name = name,
        .title = "Mahjong",
        .tagline = "Take the tiles off the table, two of a kind at a time.",
        .play_rules =
            {"Click two tiles with the same picture to take them. Clear the table to win.",
             "Only bright tiles are free: nothing lies on them, and their left or right side is open.",
             "Any two flowers (pink) match, and so do any two seasons (blue).",
             "Keys: arrows or N move, Enter picks, Escape lets go, H gives a hint, R reshuffles."},
        .edit_rules =
            {"Pick a layer above the table, then click or drag to place tiles. The right button erases.",
             "Tiles without faces are dealt anew for each play.",
             "Keys: arrows move, Space uses the tool, Delete erases, U and D change the layer, M and Shift+M "
             "mirror.",
             "With Shift, the arrows, U and D move the selection."},
        .edit_tools = {{"tile", "Tile", "Click or drag to place tiles on the current layer."},
                       {"select", "Select",
                        "Drag tiles to move them, or drag from the table to select many."},
                       {"erase", "Erase", "So does the right button, with any tool."}},
        .edit_actions = {{"Deal", "deal", "Give every tile a face, so that the board can be won"},
                         {"No faces", "clear faces", "Leave a layout, which is dealt anew for each play"}},
        .play_actions = {{"Reshuffle", "reshuffle",
                          "Mix the remaining faces so that the board can be won (R)"}},
        .settings = Settings({Property::number("age", "Player's age", 8, 0, 120).asked()})};
}

Scene Rules::cover(const Look& /*look*/) {
    return draw_cover();
}

Scene Rules::tool_icon(std::string_view tool, const Look& /*look*/) {
    return draw_tool_icon(tool);
}

Verdict Rules::check(const Level& level) {
    return mahjong::check(level);
}

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    mahjong::prove(level, budget, verdict);
}

Result<Level> Rules::generate(const Settings& settings, Random& random) {
    return mahjong::generate(settings.number("age"), random);
}

}  // namespace ludolog::mahjong
