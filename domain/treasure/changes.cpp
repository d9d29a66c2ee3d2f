#include "domain/core/changes.hpp"

#include <set>

#include "domain/core/text.hpp"
#include "domain/treasure/rules.hpp"

namespace ludolog::treasure {

Changes Rules::changes(const Level& before, const Level& after) {
    CellChanges cells;
    const auto note_extras = [&](std::string_view verb, const Level& own, const Level& other) {
        std::multiset<std::array<int, 3>> others;
        for (const auto& [corner, side] : other.treasures) others.insert({corner.x, corner.y, side});
        for (const auto& [corner, side] : own.treasures) {
            if (others.extract({corner.x, corner.y, side}).empty())
                cells.add(cat(verb, " a ", side, "×", side, " treasure"), corner);
        }
    };
    note_extras("Removed", before, after);
    note_extras("Added", after, before);
    Changes changes;
    cells.move_into(changes);
    return changes;
}

}  // namespace ludolog::treasure
