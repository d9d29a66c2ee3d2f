#include "domain/core/changes.hpp"

#include "domain/core/matching.hpp"
#include "domain/core/text.hpp"
#include "domain/treasure/rules.hpp"

namespace ludolog::treasure {
namespace {

std::vector<Whereabouts> places_of(const Level& level) {
    std::vector<Whereabouts> places;
    places.reserve(level.treasures.size());
    for (const Treasure& treasure : level.treasures)
        places.push_back({treasure.corner.x, treasure.corner.y, 0});
    return places;
}

std::string size_of(const Treasure& treasure) {
    return cat(treasure.side, "×", treasure.side);
}

}  // namespace

Changes Rules::changes(const Level& before, const Level& after) {
    const Matching matching = match_by_place(places_of(before), places_of(after));
    Changes changes;
    CellChanges cells;
    for (std::size_t index = 0; index < matching.size(); ++index) {
        const Treasure& was = before.treasures[index];
        if (!matching[index]) {
            cells.add(cat("Removed a ", size_of(was), " treasure"), was.corner);
            continue;
        }
        const Treasure& is = after.treasures[*matching[index]];
        const std::string which = cat(" the ", size_of(was), " treasure at ", describe(was.corner), " to ");
        if (is.corner != was.corner)
            changes.push_back({cat("Moved", which, describe(is.corner)), {is.corner}});
        if (is.side != was.side) changes.push_back({cat("Changed", which, size_of(is)), {is.corner}});
    }
    for (const std::size_t index : newcomers(matching, after.treasures.size()))
        cells.add(cat("Added a ", size_of(after.treasures[index]), " treasure"),
                  after.treasures[index].corner);
    cells.move_into(changes);
    return changes;
}

}  // namespace ludolog::treasure
