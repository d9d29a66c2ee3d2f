#include "domain/core/changes.hpp"

#include "domain/core/text.hpp"
#include "domain/magnets/rules.hpp"

namespace ludolog::magnets {

Changes Rules::changes(const Level& before, const Level& after) {
    return grid_changes(before.blocks, after.blocks, [](Block was, Block is) {
        if (was == Block::Empty) return cat("Added ", name_of(is));
        return is == Block::Empty ? cat("Removed ", name_of(was))
                                  : cat("Changed ", name_of(was), " to ", name_of(is));
    });
}

}  // namespace ludolog::magnets
