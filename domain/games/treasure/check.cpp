#include "domain/core/message.hpp"
#include "domain/games/treasure/level.hpp"

namespace ludolog::treasure {
namespace {

std::string leaves_the_field(const Level& level, const Treasure& treasure) {
    return tr("The field of {width}×{height} has no room for the {side}×{side} treasure at {cell}.",
              level.width, level.height, treasure.side, describe(treasure.corner));
}

}  // namespace

Outcome check_room(const Level& level, const Treasure& treasure, const std::optional<Treasure>& replaced) {
    if (!level.holds(treasure)) return Refusal{leaves_the_field(level, treasure)};
    for (const Treasure& other : level.treasures) {
        if (other != replaced && other.overlaps(treasure))
            return Refusal{tr("It would overlap the {side}×{side} treasure at {cell}.", other.side,
                              describe(other.corner))};
    }
    return Done{};
}

Verdict check(const Level& level) {
    constexpr std::size_t most_reported = 50;
    Verdict verdict;
    Grid<const Treasure*> owners(level.width, level.height);
    for (std::size_t index = 0; index < level.treasures.size() && verdict.diagnostics.size() < most_reported;
         ++index) {
        const Treasure& treasure = level.treasures[index];
        const auto report = [&](const char* code, std::string message, Cell cell) {
            verdict.diagnostics.push_back(
                {Severity::Error, code, std::move(message), {cell}, fmt::format("treasures/{}", index)});
        };
        if (!level.holds(treasure)) {
            report("off-the-field", leaves_the_field(level, treasure), treasure.corner);
            continue;
        }
        std::optional<Cell> shared;
        treasure.for_each_cell([&](Cell cell) {
            if (owners[cell] == nullptr) owners[cell] = &treasure;
            if (owners[cell] != &treasure && !shared) shared = cell;
        });
        if (!shared) continue;
        const Treasure& other = *owners[*shared];
        report("overlap",
               tr("At {cell}, the {side}×{side} treasure at {corner} overlaps the {other_side}×{other_side} "
                  "treasure at {other_corner}.",
                  describe(*shared), treasure.side, describe(treasure.corner), other.side,
                  describe(other.corner)),
               *shared);
    }
    verdict.shortfall = std::ssize(verdict.diagnostics);
    verdict.is_empty = level.treasures.empty();
    if (verdict.is_empty)
        verdict.diagnostics.push_back(
            warning("already-solved", tr("There is no treasure, so the hunt is won at once."), "treasures"));
    verdict.facts = {{"treasures", level.treasures.size()}};
    return verdict;
}

void prove(const Level& level, Verdict& verdict) {
    const bool has_enough = level.digs.value_or(most_digs) >= std::ssize(level.treasures);
    verdict.solvable = has_enough ? Solvable::Yes : Solvable::No;
    verdict.proof = tr("Proved winnable by its number of digs.");
    if (has_enough) return;
    verdict.diagnostics.push_back(
        error("unsolvable",
              tr("Each treasure takes a dig, and the level has {treasures} but {digs}.",
                 trn("{count} treasure", "{count} treasures", level.treasures.size()),
                 trn("{count} dig", "{count} digs", *level.digs)),
              "digs"));
}

}  // namespace ludolog::treasure
