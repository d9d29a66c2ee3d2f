#include "domain/core/changes.hpp"

#include <map>

#include "domain/core/text.hpp"
#include "domain/mahjong/rules.hpp"

namespace ludolog::mahjong {

Changes Rules::changes(const Level& before, const Level& after) {
    std::multimap<Whereabouts, std::optional<Face>> removed;
    for (const auto& [spot, face] : before.tiles)
        removed.emplace(Whereabouts{spot.layer, spot.y, spot.x}, face);
    CellChanges cells;
    for (const auto& [spot, face] : after.tiles) {
        const auto old = removed.extract({spot.layer, spot.y, spot.x});
        if (!old.empty() && old.mapped() == face) continue;
        std::string what = cat("Added ", face ? name_of(*face) : "a tile");
        if (!old.empty()) what = face ? cat("Changed the face to ", name_of(*face)) : "Took the face off";
        cells.add(cat(what, " on layer ", spot.layer), {spot.x, spot.y});
    }
    for (const auto& [place, face] : removed)
        cells.add(cat("Removed ", face ? name_of(*face) : "a tile", " on layer ", place[0]),
                  {place[2], place[1]});
    Changes changes;
    cells.move_into(changes);
    return changes;
}

}  // namespace ludolog::mahjong
