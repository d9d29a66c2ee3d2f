#include "domain/games/puzzlescript/art.hpp"

namespace ludolog::puzzlescript {
namespace {

void paint_over(Sprite& below, const Sprite& above) {
    for (std::size_t index = 0; index < below.size(); ++index) {
        if (above[index].is_visible()) below[index] = above[index];
    }
}

}  // namespace

GridLayout layout_of(int columns, int rows) {
    return {columns, rows, 40, 20};
}

Mix mix_at(const Cells& cells, Cell cell) {
    Mix mix;
    cells.for_each_object(cells.index_of(cell), [&](ObjectId object) { mix.push_back(object); });
    return mix;
}

std::optional<Region> screen_of(const Situation& situation) {
    const Prelude& prelude = situation.script().syntax.prelude;
    const Region whole{{}, situation.cells().width, situation.cells().height};
    if (!prelude.screen) return whole;
    const std::vector<Cell> players = situation.players();
    if (players.empty()) return std::nullopt;
    const auto start = [&](int place, int screen, int side) {
        return prelude.flicks ? place / screen * screen
                              : std::max(0, std::min(place - screen / 2, side - screen));
    };
    const auto [width, height] = *prelude.screen;
    return whole.shared_with(
        {{start(players.front().x, width, whole.width), start(players.front().y, height, whole.height)},
         width,
         height});
}

Scene draw_board(const Cells& cells, const Region& shown, const Script& script, Point least) {
    const GridLayout layout = layout_of(shown.width, shown.height);
    const Colour ground = script.syntax.prelude.background;
    Scene scene(std::max(least.x, layout.empty_scene().width()),
                std::max(least.y, layout.empty_scene().height()));
    scene.fill(Path::rectangle(scene.box(), layout.margin / 2), ground);
    Grid<Colour> pixels(shown.width * sprite_side, shown.height * sprite_side);
    for (const Cell cell : shown.cells()) {
        Sprite tile;
        tile.fill(ground);
        cells.for_each_object(cells.index_of(cell), [&](ObjectId object) {
            paint_over(tile, script.syntax.objects[object].sprite);
        });
        const Cell corner{(cell.x - shown.corner.x) * sprite_side, (cell.y - shown.corner.y) * sprite_side};
        for (int y = 0; y < sprite_side; ++y)
            std::copy_n(tile.begin() + std::ptrdiff_t{y} * sprite_side, sprite_side,
                        &pixels[corner + Cell{0, y}]);
    }
    scene.add_pixels({std::make_shared<const Grid<Colour>>(std::move(pixels)), layout.board()});
    return scene;
}

void draw_mix(Scene& scene, const Mix& mix, const Script& script, const Box& box, bool has_background,
              double opacity) {
    Sprite tile{};
    if (has_background) tile.fill(script.syntax.prelude.background);
    if (has_background && script.background)
        paint_over(tile, script.syntax.objects[*script.background].sprite);
    for (const ObjectId object : mix) paint_over(tile, script.syntax.objects[object].sprite);
    Grid<Colour> pixels(sprite_side, sprite_side);
    std::copy(tile.begin(), tile.end(), pixels.begin());
    scene.add_pixels({std::make_shared<const Grid<Colour>>(std::move(pixels)), box, opacity});
}

}  // namespace ludolog::puzzlescript
