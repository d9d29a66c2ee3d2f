#include "domain/duel/rules.hpp"

#include "domain/core/text.hpp"
#include "domain/duel/art.hpp"

namespace ludolog::duel {
namespace {

std::vector<Tool> edit_tools() {
    std::vector<Tool> tools{
        {"creature", "Plain", "A new creature.", "Creatures"},
        {"shield", "Shield", "A new creature that must be destroyed before anything else is attacked."},
        {"mana_drain", "Drain", "A new creature whose hit on the enemy takes all their mana."},
        {"speedy", "Speedy", "A new creature that attacks at once."}};
    for (const Kind spell : all_spells) {
        const Card card = spell_card(spell);
        tools.push_back({lower_case(card.name), card.name, cat(effect_of(spell), "."),
                         spell == all_spells.front() ? "Spells" : ""});
    }
    return tools;
}

}  // namespace

GameInfo Rules::info() {
    return {
        .name = name,
        .title = "Card Duel",
        .tagline = "Set creatures, cast spells, and bring the other player's life to nothing.",
        .play_rules = {"Bring the enemy's life to 0. Each turn gives you mana and a card. With seven cards "
                       "in hand, or none left to draw, you lose a life instead.",
                       "Drag a card, or click it and then its target. A creature goes in a slot, and a spell "
                       "on the table. Any card is sacrificed on the graveyard for one life.",
                       "A new creature sleeps for a turn. Then it attacks once a turn, and is not hit back. "
                       "Shields must fall first.",
                       "Keys: arrows move, Enter picks, Escape lets go, Delete sacrifices, E ends the turn."},
        .edit_rules = {"Drag a card in from the palette, or click the empty place. Click a card to change "
                       "it: all its copies change.",
                       "Keys: arrows select, C copies, V adds a variant, Delete removes a copy."},
        .edit_tools = edit_tools(),
        .play_actions = {{"Resign", "resign", "Give up this game"}},
        .bots = {player_names[0], player_names[1]},
        .is_for_two = true};
}

Scene Rules::cover(const Look& look) {
    Scene scene(190, 190);
    draw_card(scene, {6, 14, card_width, card_height}, spell_card(Kind::Dracula), {}, look);
    draw_card(scene, {86, 44, card_width, card_height},
              {.name = "Warden", .cost = 4, .damage = 2, .life = 6, .shield = true}, {}, look);
    return scene;
}

Scene Rules::tool_icon(std::string_view tool, const Look& /*look*/) {
    return draw_emblem(card_for(tool).value_or(Card{}));
}

Level Rules::blank() {
    Level level;
    for (const Pile& pile : {Pile{{.name = "Imp", .cost = 1, .damage = 1, .life = 1}, 3},
                             Pile{{.name = "Wolf", .cost = 3, .damage = 3, .life = 2}, 3},
                             Pile{{.name = "Golem", .cost = 5, .damage = 2, .life = 6, .shield = true}, 2},
                             Pile{spell_card(Kind::Dracula), 2}})
        level.cards.insert(level.cards.end(), static_cast<std::size_t>(pile.copies), pile.card);
    return level;
}

}  // namespace ludolog::duel
