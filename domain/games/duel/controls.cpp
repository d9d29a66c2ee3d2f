#include "domain/games/duel/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/games/duel/art.hpp"
#include "domain/games/duel/edit.hpp"

namespace ludolog::duel {
namespace {

std::vector<Tool> edit_tools() {
    std::vector<Tool> tools{
        {"creature", tr("Plain"), tr("A new creature."), tr("Creatures")},
        {"shield", tr("Shield"),
         tr("A new creature that must be destroyed before anything else is attacked.")},
        {"mana_drain", tr("Drain"), tr("A new creature whose hit on the enemy takes all their mana.")},
        {"speedy", tr("Speedy"), tr("A new creature that attacks at once.")}};
    for (const Kind spell : all_spells) {
        const Card card = spell_card(spell);
        tools.push_back({lower_case(card.name), card.name, fmt::format("{}.", effect_of(spell)),
                         spell == all_spells.front() ? tr("Spells") : ""});
    }
    return tools;
}

Scene icon_of(std::string_view tool, const Look& /*look*/) {
    return draw_emblem(card_for(tool).value_or(Card{}));
}

}  // namespace

Controls edit_controls() {
    return {.rules = {tr("Drag a card in from the palette, or click the empty place. Click a card to change "
                         "it: all its copies change."),
                      tr("Keys: arrows select, C copies, V adds a variant, Delete removes a copy.")},
            .tools = edit_tools(),
            .draw_icon = icon_of};
}

Controls play_controls() {
    return {.rules =
                {tr("Bring the enemy's life to 0. Each turn gives you mana and a card."),
                 with_mouse(tr("Drag a card, or click it and then its target.")),
                 by_touch(tr("Drag a card, or tap it and then its target.")),
                 tr("A creature goes in a slot, and a spell on the table. Any card is sacrificed on the "
                    "graveyard for one life."),
                 tr("A card's blue number is its cost in mana, the orange one its damage, and the heart its "
                    "life."),
                 tr("A new creature sleeps for a turn. Then it attacks once a turn, and is not hit back."),
                 tr("Those with a shield must fall first. One with a drop takes all the enemy's mana when it "
                    "hits them, and one with a lightning bolt does not sleep."),
                 tr("With seven cards in hand, or none left to draw, you lose a life instead of drawing."),
                 with_mouse(tr(
                     "Keys: arrows move, Enter picks, Escape lets go, Delete sacrifices, E ends the turn."))},
            .actions = {{tr("Resign"), "resign", tr("Give up this game")}},
            .gesture = Gesture::Drags};
}

}  // namespace ludolog::duel
