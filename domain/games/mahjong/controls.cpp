#include "domain/games/mahjong/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/design/editing/canvas_view.hpp"
#include "domain/games/mahjong/art.hpp"

namespace ludolog::mahjong {
namespace {

Scene icon_of(std::string_view tool, const Look& /*look*/) {
    return draw_tool_icon(tool);
}

}  // namespace

Controls edit_controls(int layer, std::ptrdiff_t tiles_on_it) {
    using Kind = ViewOption::Kind;
    return {
        .rules =
            {tr("Pick a layer above the board, then click or drag to place tiles. The right button erases."),
             tr("Tiles without faces are dealt anew for each play."),
             tr("Keys: arrows move, Space uses the tool, Delete erases, U and D change the layer. With "
                "Shift, U and D lift and lower the selection.")},
        .tools = {{"tile", tr("Tile"), tr("Click or drag to place tiles on the current layer.")},
                  select_tool(),
                  {"erase", tr("Erase"), tr("So does the right button, with any tool that draws.")}},
        .draw_icon = icon_of,
        .options = {{Kind::Button, std::string(layer_down), tr("Lower"), tr("Draw on the layer below (D)"),
                     tr("Layer"), false, layer > 0},
                    {Kind::Text, "layer",
                     summary_line(
                         {fmt::format("{}", layer), trn("{count} tile", "{count} tiles", tiles_on_it)})},
                    {Kind::Button, std::string(layer_up), tr("Higher"), tr("Draw on the layer above (U)"), "",
                     false, layer < highest_layer}},
        .actions = {
            {tr("Deal"), "deal", tr("Give every tile a face, so that the board can be won")},
            {tr("No faces"), "clear faces", tr("Leave a layout, which is dealt anew for each play")}}};
}

Controls play_controls(const Level& level) {
    Controls all{
        .rules =
            {with_mouse(tr("Click two tiles with the same picture to take them. Clear the table to win.")),
             by_touch(tr("Tap two tiles with the same picture to take them. Clear the table to win.")),
             tr("Only bright tiles are free: nothing lies on them, and their left or right side is open.")},
        .actions = {{tr("Reshuffle"), "reshuffle",
                     tr("Mix the remaining faces so that the board can be won (R)")}},
        .keys = {{{.character = 'r'}, "reshuffle", tr_later("Reshuffle")}}};
    const auto has_any_like = [&](Face face) {
        return std::any_of(level.tiles.begin(), level.tiles.end(), [&](const Tile& tile) {
            return tile.face && group_of(*tile.face) == group_of(face);
        });
    };
    if (has_any_like(Face::Flower1)) all.rules.emplace_back(tr("Any two flowers (pink) match."));
    if (has_any_like(Face::Season1)) all.rules.emplace_back(tr("Any two seasons (blue) match."));
    all.rules.push_back(
        with_mouse(tr("Keys: arrows or N move, Enter picks, Escape lets go, H gives a hint, R reshuffles.")));
    return all;
}

}  // namespace ludolog::mahjong
