#include "domain/games/duel/places.hpp"

#include <bit>

namespace ludolog::duel {
namespace {

using What = Place::What;

bool holds_traitor(const Table& table, const Grip& grip) {
    return grip.held.what == What::Hand && table.in_hand(grip.held.index).kind == Kind::Traitor;
}

}  // namespace

std::vector<Place> places_of(const Side& near) {
    std::vector<Place> places;
    for (std::size_t index = 0; index < near.hand_size; ++index) places.push_back({What::Hand, true, index});
    for (const bool is_near : {true, false}) {
        for (std::size_t index = 0; index < slot_count; ++index)
            places.push_back({What::Slot, is_near, index});
    }
    places.insert(places.end(), {{What::Hero, false}, {What::Graveyard}, {What::Middle}, {What::EndTurn}});
    return places;
}

bool aims_traitor(const Table& table, const Grip& grip, Place to) {
    return holds_traitor(table, grip) && to.what == What::Slot && !to.is_near &&
           has(table.enemy().occupied, to.index);
}

std::optional<Move> move_for(const Table& table, const Grip& grip, Place to) {
    const std::size_t from = grip.held.index;
    const bool is_own_slot = to.what == What::Slot && to.is_near;
    if (grip.held.what == What::Slot) {
        if (to.is_near) return std::nullopt;
        return Move::of(Verb::Attack, 0, from, to.what == What::Hero ? hero : to.index);
    }
    if (to.what == What::Graveyard) return Move::of(Verb::Sacrifice, from);
    if (table.in_hand(from).is_creature())
        return is_own_slot ? std::optional(Move::of(Verb::Set, from, to.index)) : std::nullopt;
    if (holds_traitor(table, grip))
        return is_own_slot && grip.victim ? std::optional(Move::of(Verb::Cast, from, to.index, *grip.victim))
                                          : std::nullopt;
    return to.what == What::Hand || to.what == What::EndTurn ? std::nullopt
                                                             : std::optional(Move::of(Verb::Cast, from));
}

bool is_legal_target(const Table& table, const Grip& grip, Place to) {
    const auto free_slot = static_cast<std::size_t>(std::countr_one(table.own().occupied));
    const std::optional<Move> move = aims_traitor(table, grip, to)
                                         ? Move::of(Verb::Cast, grip.held.index, free_slot, to.index)
                                         : move_for(table, grip, to);
    return move && objection_to(table, *move) == Objection::None;
}

}  // namespace ludolog::duel
