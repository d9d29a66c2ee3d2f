#include "domain/game/changes.hpp"

#include "domain/core/text.hpp"
#include "domain/games/magnets/rules.hpp"

namespace ludolog::magnets {

Changes Rules::changes(const Level& before, const Level& after) {
    return grid_changes(before.blocks, after.blocks, [](Block was, Block is) {
        if (was == Block::Empty) return tr("Added {block}", word_for(is));
        return is == Block::Empty ? tr("Removed {block}", word_for(was))
                                  : tr("Changed {old} to {new}", word_for(was), word_for(is));
    });
}

}  // namespace ludolog::magnets
