#include "domain/game/changes.hpp"

#include "domain/core/text.hpp"
#include "domain/games/mahjong/rules.hpp"

namespace ludolog::mahjong {
namespace {

std::string describe_removal(const Tile& tile) {
    return tile.face ? tr("Removed {face} on layer {layer}", word_for(*tile.face), tile.spot.layer)
                     : tr("Removed a tile on layer {layer}", tile.spot.layer);
}

std::string describe_addition(const Tile& tile) {
    return tile.face ? tr("Added {face} on layer {layer}", word_for(*tile.face), tile.spot.layer)
                     : tr("Added a tile on layer {layer}", tile.spot.layer);
}

std::string describe_new_face(const Tile& tile) {
    return tile.face
               ? tr("Changed the face to {face} on layer {layer}", word_for(*tile.face), tile.spot.layer)
               : tr("Took the face off on layer {layer}", tile.spot.layer);
}

std::string describe_move(Spot from, Spot to) {
    const std::string offset = describe(Cell{to.x - from.x, to.y - from.y});
    if (from.layer == to.layer) return tr("Moved by {offset}, and now on layer {layer}", offset, to.layer);
    return tr("Moved by {offset} from layer {old}, and now on layer {layer}", offset, from.layer, to.layer);
}

}  // namespace

Changes Rules::changes(const Level& before, const Level& after) {
    const Matching matching = match_by_place(Play::places(Board(before)), Play::places(Board(after)));
    CellChanges cells;
    const auto add = [&](const std::string& text, Spot spot) { cells.add(text, {spot.x, spot.y}); };
    for (std::size_t index = 0; index < matching.size(); ++index) {
        const Tile& was = before.tiles[index];
        if (!matching[index]) {
            add(describe_removal(was), was.spot);
            continue;
        }
        const auto& [spot, face] = after.tiles[*matching[index]];
        if (spot != was.spot) add(describe_move(was.spot, spot), spot);
        if (face != was.face) add(describe_new_face({spot, face}), spot);
    }
    for (const std::size_t index : newcomers(matching, after.tiles.size()))
        add(describe_addition(after.tiles[index]), after.tiles[index].spot);
    Changes changes;
    cells.move_into(changes);
    return changes;
}

}  // namespace ludolog::mahjong
