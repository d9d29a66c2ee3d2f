// How many tiles can be taken off a table that cannot be cleared.

#include <algorithm>

#include "domain/games/mahjong/longest_play.hpp"
#include "domain/games/mahjong/rules.hpp"

namespace ludolog::mahjong {

void Rules::explain(const Level& level, const Budget& budget, Verdict& verdict) {
    const auto is_about_pairs = [](const Diagnostic& each) {
        return each.severity != Severity::Error || each.code == "unsolvable" || each.code == "odd-count" ||
               each.code == "unmatched-face";
    };
    const Diagnostics& diagnostics = verdict.diagnostics;
    if (first_error(diagnostics) == nullptr ||
        !std::all_of(diagnostics.begin(), diagnostics.end(), is_about_pairs))
        return;
    const std::vector<Tile>& tiles = level.tiles;
    Random chance(0);
    const std::vector<Pair> play = longest_play(tiles, chance, budget);
    const std::size_t taken = 2 * play.size();
    // One that is proved unwinnable keeps its last pair at least.
    const bool is_proved = taken == most_tiles_taken(tiles) || taken + 2 >= tiles.size() + tiles.size() % 2;
    Remark reach{"reach",
                 is_proved
                     ? trn("A single tile cannot be taken.",
                           "At most {taken} of the {count} tiles can be taken.", tiles.size(), taken)
                     : tr("The best play found takes {taken} of the {all} tiles.", taken, tiles.size())};
    const Board rest = after_taking(level, play);
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        (rest.is_gone[tile] ? verdict.reached : reach.cells).push_back(corner_of(tiles[tile].spot));

    // A layout's faces are not dealt yet, and a level with other errors cannot be played.
    const bool can_be_played = verdict.solvable && !level.is_layout();
    for (const Pair& pair : can_be_played ? play : std::vector<Pair>())
        reach.commands.push_back(take_command(pair));
    verdict.remarks.push_back(std::move(reach));
    if (can_be_played && take_apart(tiles, chance, budget.scaled(1)).solvable == Solvable::Yes)
        verdict.remarks.push_back(
            {"more-supply", tr("One reshuffle would make it winnable."), {}, {"reshuffle"}});
}

}  // namespace ludolog::mahjong
