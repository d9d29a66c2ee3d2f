#pragma once

#include "domain/games/puzzlescript/engine/board.hpp"

namespace ludolog::puzzlescript {

/// One bit for each rigid group, by its number.
using RigidGroups = std::uint32_t;

/// Carries out the movements that the rules have left on a board.
class Mover {
public:
    explicit Mover(Board& board);

    /// Makes a rigid group answer for the layers whose motions an edit sets. Says whether that is news.
    bool bind(std::uint32_t cell, std::span<const MotionEdit> edits, std::uint8_t rigid_group);
    /// Moves all that can move, and stops the rest. Gives the rigid groups of what could not.
    RigidGroups move_all(std::int64_t& work);

private:
    bool try_move(std::uint32_t slot);

    Board* board_;
    std::uint32_t layers_;
    std::vector<std::uint32_t> waiting_;
    /// By slot. Where two groups claim one, their numbers are joined by OR, as in PuzzleScript.
    std::vector<std::uint8_t> rigid_groups_;
    std::vector<std::uint32_t> bound_slots_;
};

}  // namespace ludolog::puzzlescript
