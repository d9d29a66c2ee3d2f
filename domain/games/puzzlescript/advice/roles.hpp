#pragma once

#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

/// What an object is to a game, as far as its rules tell.
enum class Role : std::uint8_t {
    /// No win depends on it.
    Scenery,
    /// A player, or what the win is about and stays where it is. No suggestion touches these.
    Player,
    Goal,
    /// It moves, or rules can use it up.
    Piece,
    /// It stays, in a layer in which things move.
    Obstacle,
    /// It stays, and rules ask about it.
    Fixture
};

struct Roles {
    explicit Roles(const Script& script);

    /// These go by object. Those that the rules cannot tell apart are of one kind.
    std::vector<Role> role_of;
    std::vector<std::uint32_t> kind_of;
    /// It is named beside a goal, as a crate is beside its target.
    std::vector<bool> fills_a_goal;
};

}  // namespace ludolog::puzzlescript
