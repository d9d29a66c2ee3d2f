#include "domain/game/changes.hpp"

#include "domain/core/text.hpp"
#include "domain/games/floodpipe/rules.hpp"

namespace ludolog::floodpipe {
namespace {

/// Reports the barriers that `level` has and `other` lacks, with one text for each side that they can be on.
void add_own_barriers(const Level& level, const Level& other, const std::string& on_right,
                      const std::string& on_lower, Changes& changes) {
    CellChanges cells;
    for (const Barrier& barrier : level.barriers) {
        if (std::binary_search(other.barriers.begin(), other.barriers.end(), barrier)) continue;
        cells.add(barrier.side == Right ? on_right : on_lower, barrier.cell);
    }
    cells.move_into(changes);
}

}  // namespace

Changes Rules::changes(const Level& before, const Level& after) {
    Changes changes = grid_changes(before.pieces, after.pieces, [](Piece was, Piece is) {
        if (kind_of(was) == kind_of(is)) return tr("Turned {old} to {new}", glyph_of(was), glyph_of(is));
        const auto named = [](Piece piece) {
            const std::string_view name = name_of(kind_of(piece));
            return piece == wall ? std::string(name) : fmt::format("{} {}", name, glyph_of(piece));
        };
        return tr("Changed {old} to {new}", named(was), named(is));
    });
    add_own_barriers(before, after, tr("Removed a barrier on the right side"),
                     tr("Removed a barrier on the lower side"), changes);
    add_own_barriers(after, before, tr("Added a barrier on the right side"),
                     tr("Added a barrier on the lower side"), changes);
    if (before.source == after.source) return changes;
    const auto place = [](std::optional<Cell> source) {
        return source ? describe(*source) : trc("source", "none");
    };
    changes.push_back({tr("Source: {old} → {new}", place(before.source), place(after.source)),
                       {after.source ? *after.source : *before.source}});
    return changes;
}

}  // namespace ludolog::floodpipe
