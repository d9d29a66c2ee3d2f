#include <map>

#include "domain/core/text.hpp"
#include "domain/games/duel/rules.hpp"

namespace ludolog::duel {
namespace {

void add_value_changes(Changes& changes, const Card& was, const Card& is) {
    const std::string name = printable(is.name);
    for (const NumberField& field : number_fields) {
        if (was.*field.member == is.*field.member) continue;
        changes.push_back({tr("{card}: {field} {old} → {new}", name, translated(field.noun),
                              was.*field.member, is.*field.member)});
    }
    for (const FlagField& field : flag_fields) {
        if (was.*field.member == is.*field.member) continue;
        const std::string_view ability = translated(field.noun);
        changes.push_back({is.*field.member ? tr("{card}: {ability} off → on", name, ability)
                                            : tr("{card}: {ability} on → off", name, ability)});
    }
}

}  // namespace

Changes Rules::changes(const Level& before, const Level& after) {
    std::multimap<std::pair<Kind, std::string>, Pile> removed;
    for (const Pile& pile : piles_of(before))
        removed.emplace(std::pair(pile.card.kind, pile.card.name), pile);
    Changes changes;
    for (const auto& [card, copies] : piles_of(after)) {
        const auto old = removed.extract({card.kind, card.name});
        if (old.empty()) {
            changes.push_back({tr("Added {copies} × {card}", copies, describe(card, card.life))});
            continue;
        }
        add_value_changes(changes, old.mapped().card, card);
        if (old.mapped().copies != copies)
            changes.push_back(
                {tr("{card}: copies {old} → {new}", printable(card.name), old.mapped().copies, copies)});
    }
    for (const auto& [name, pile] : removed)
        changes.push_back(
            {tr("Removed {copies} × {card}", pile.copies, describe(pile.card, pile.card.life))});
    if (changes.empty() && before.cards != after.cards)
        changes.push_back({tr("The cards are in another order, so a seed deals differently")});
    return changes;
}

}  // namespace ludolog::duel
