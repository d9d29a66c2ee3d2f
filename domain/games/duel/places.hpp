#pragma once

#include <string>
#include <vector>

#include "domain/games/duel/art.hpp"
#include "domain/games/duel/moves.hpp"

namespace ludolog::duel {

/// Something on the drawn table. The near side is that of whoever looks at it.
struct Place {
    enum class What { Hand, Slot, Hero, Stack, Graveyard, Middle, EndTurn };

    What what = What::Middle;
    bool is_near = true;
    std::size_t index = 0;

    bool operator==(const Place&) const = default;
};

/// Those that the near player can point at.
std::vector<Place> places_of(const Side& near);

/// A card or a creature in the near player's grip, and for Traitor the creature that it is aimed at.
struct Grip {
    Place held;
    std::optional<std::size_t> victim{};
};

/// What the active player means by taking a grip to a place, whether or not the rules allow it.
std::optional<Move> move_for(const Table& table, const Grip& grip, Place to);

/// Whether the grip is a Traitor that has yet to be aimed, and this an enemy creature.
bool aims_traitor(const Table& table, const Grip& grip, Place to);

/// Whether taking the grip there is, or leads on to, a move that the rules allow.
bool is_legal_target(const Table& table, const Grip& grip, Place to);

}  // namespace ludolog::duel
