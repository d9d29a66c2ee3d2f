#include "domain/design/campaign_diff.hpp"

#include <algorithm>
#include <set>

#include "domain/core/text.hpp"
#include "domain/design/versions/likeness.hpp"
#include "domain/design/versions/rule_versions.hpp"
#include "domain/design/versions/sequences.hpp"
#include "domain/game/changes.hpp"
#include "domain/game/collisions.hpp"
#include "domain/game/game.hpp"

namespace ludolog {
namespace {

std::string game_and_title(const AnyLevel& level) {
    const std::string& title = level.heading().title;
    const std::string& game = level.game_title();
    return title.empty() ? game : tr("{game}, {title}", game, in_quotes(title));
}

/// Added headroom would otherwise read as every block removed and added again.
Changes changes_past_a_shift(const AnyLevel& before, const AnyLevel& after) {
    const Game& game = before.game();
    const std::optional<Canvas>& canvas = game.canvas();
    const Cell shift = canvas && canvas->rules.resizing ? shift_between(before, after) : Cell{};
    if (shift == Cell{}) return game.changes(before, after);
    Drawing drawing = canvas->drawing(before);
    drawing.size = canvas->drawing(after).size;
    for (Thing& thing : drawing.things) thing.cell = thing.cell + shift;
    const auto is_kept = [&](const Thing& thing) { return is_on_board(thing, drawing); };
    const Result<AnyLevel> moved = std::all_of(drawing.things.begin(), drawing.things.end(), is_kept)
                                       ? canvas->redrawn(before, drawing)
                                       : Refusal{};
    if (!moved) return game.changes(before, after);
    Changes changes = property_changes(game.properties(before), game.properties(*moved));
    changes.push_back({tr("Moved everything by {shift}", describe(shift))});
    for (Change& change : game.changes(*moved, after)) changes.push_back(std::move(change));
    return changes;
}

}  // namespace

Changes changes_between(const AnyLevel& before, const AnyLevel& after) {
    if (&before.game() != &after.game())
        return {{tr("Replaced a level of {game} by a level of {other}", game_and_title(before),
                    game_and_title(after))}};
    Changes changes = rule_changes(before, after);
    for (Change& change : changes_past_a_shift(before, after)) changes.push_back(std::move(change));
    return changes;
}

std::vector<LevelChange> changes_between(const LevelSequence& before, const LevelSequence& after) {
    const bool are_single = before.keys.size() == 1 && after.keys.size() == 1;
    const Matching matching = are_single ? Matching{0} : match_levels(before, after).places;
    const std::vector<bool> has_moved = moved_in(matching);
    std::vector<LevelChange> changes;
    std::set<std::string> told;
    Matching sources(after.keys.size());
    for (std::size_t index = 0; index < matching.size(); ++index) {
        if (matching[index]) sources[*matching[index]] = index;
        if (!matching[index])
            changes.push_back(
                {index, {tr("Removed a level of {game}", game_and_title(*before.read(index)))}});
    }
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const std::optional<std::size_t> source = sources[index];
        if (!source)
            changes.push_back({index, {tr("Added a level of {game}", game_and_title(*after.read(index)))}});
        if (source && has_moved[*source])
            changes.push_back({index,
                               {tr("Moved here from {place}: a level of {game}", *source,
                                   game_and_title(*after.read(index)))}});
        if (!source || before.keys[*source] == after.keys[index]) continue;
        for (Change& change : changes_between(*before.read(*source), *after.read(index))) {
            if (!change.is_shared || told.insert(change.text).second)
                changes.push_back({index, std::move(change)});
        }
    }
    return changes;
}

}  // namespace ludolog
