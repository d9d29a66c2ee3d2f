#include "domain/game/changes.hpp"

#include "domain/game/matching.hpp"
#include "domain/games/treasure/rules.hpp"

namespace ludolog::treasure {
namespace {

std::vector<Location> places_of(const Level& level) {
    std::vector<Location> places;
    places.reserve(level.treasures.size());
    for (const Treasure& treasure : level.treasures)
        places.push_back({treasure.corner.x, treasure.corner.y, 0});
    return places;
}

}  // namespace

Changes Rules::changes(const Level& before, const Level& after) {
    const Matching matching = match_by_place(places_of(before), places_of(after));
    Changes changes;
    CellChanges cells;
    for (std::size_t index = 0; index < matching.size(); ++index) {
        const Treasure& was = before.treasures[index];
        if (!matching[index]) {
            cells.add(tr("Removed a {side}×{side} treasure", was.side), was.corner);
            continue;
        }
        const Treasure& is = after.treasures[*matching[index]];
        const std::string cell = describe(was.corner);
        if (is.corner != was.corner)
            changes.push_back({tr("Moved the {side}×{side} treasure at {from} to {to}", was.side, cell,
                                  describe(is.corner)),
                               {is.corner}});
        if (is.side != was.side)
            changes.push_back({tr("Changed the {side}×{side} treasure at {cell} to {new_side}×{new_side}",
                                  was.side, cell, is.side),
                               {is.corner}});
    }
    for (const std::size_t index : newcomers(matching, after.treasures.size()))
        cells.add(tr("Added a {side}×{side} treasure", after.treasures[index].side),
                  after.treasures[index].corner);
    cells.move_into(changes);
    if (changes.empty() && before.treasures != after.treasures)
        changes.push_back({tr("Listed the treasures in another order")});
    return changes;
}

}  // namespace ludolog::treasure
