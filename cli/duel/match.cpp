#include "cli/duel/match.hpp"

#include "cli/duel/spell_types.hpp"
#include "domain/game/session_for.hpp"
#include "domain/games/duel/play.hpp"

namespace ludolog::console {
namespace {

std::unique_ptr<Oop::Card> object_for(const duel::Card& card) {
    if (!card.is_creature()) return std::make_unique<Oop::SpellCard>(spell_type_of(card.kind));
    return std::make_unique<Oop::CreatureCard>(card.name, card.cost, card.damage, card.life, card.shield,
                                               card.drain, card.speedy);
}

}  // namespace

Match::Match(std::unique_ptr<Session> session) : recording_(std::move(session)) {
    const duel::Catalogue& catalogue = *table().cards;
    cards_.resize(catalogue.size());
    for (duel::CardId id = duel::unknown_card + 1; id < cards_.size(); ++id)
        cards_[id] = object_for(catalogue[id]);
    for (duel::Seat seat = 0; seat < players_.size(); ++seat) {
        for (const duel::CardId id : table().sides[seat].stack)
            players_[seat].pick_up_stack_.push_back(cards_[id].get());
        mirror(seat);
    }
}

const duel::Table& Match::table() const {
    return dynamic_cast<const SessionFor<duel::Play>&>(recording_.session()).history().state().table();
}

void Match::take_over_costs() {
    for (std::size_t place = 0; place < table().own().hand_size; ++place) {
        const int cost = current().hand_[place]->getManaCost();
        if (cost != table().in_hand(place).cost)
            recording_.execute(duel::command_for(duel::Reprice{static_cast<std::uint8_t>(place), cost}));
    }
}

void Match::make(duel::Move move, bool is_aimed) {
    recording_.execute(duel::command_for(move, is_aimed));
    for (duel::Seat seat = 0; seat < players_.size(); ++seat) mirror(seat);
}

Oop::CreatureCard* Match::creature_in_state(duel::CardId id, int life, bool is_ready, bool has_attacked) {
    auto& creature = dynamic_cast<Oop::CreatureCard&>(*cards_[id]);
    creature.current_life_points_ = life;
    creature.ready_to_fight_ = is_ready;
    creature.already_attacked_ = has_attacked;
    return &creature;
}

void Match::mirror(duel::Seat seat) {
    const duel::Side& side = table().sides[seat];
    Oop::Player& player = players_[seat];
    player.life_points_ = side.life;
    player.mana_points_ = side.mana;
    // A stack only loses its top, and may be too long to copy at every move.
    player.pick_up_stack_.resize(side.stack.size());
    player.hand_.clear();
    for (std::size_t place = 0; place < side.hand_size; ++place)
        player.hand_.push_back(cards_[side.hand[place]].get());
    for (std::size_t slot = 0; slot < duel::slot_count; ++slot) {
        const duel::Fighter& fighter = side.field[slot];
        player.game_field_[slot] =
            duel::has(side.occupied, slot)
                ? creature_in_state(fighter.card, fighter.life, duel::has(side.ready, slot),
                                    duel::has(side.attacked, slot))
                : nullptr;
    }
    player.graveyard_.clear();
    for (const duel::Grave& grave : side.graveyard)
        player.graveyard_.push_back(creature_in_state(grave.card, 0, false, false));
}

}  // namespace ludolog::console
