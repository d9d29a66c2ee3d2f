#pragma once

#include <optional>

#include <ludolog/oop.hpp>

#include "cli/duel/match.hpp"
#include "cli/duel/request.hpp"

namespace ludolog::console {

/// What the console asks and says about a match.
class Dialogue {
public:
    Dialogue(Oop::Interface& io, Match& match) : io_(io), match_(match) {}

    /// From the names to the winner.
    void run();
    /// Makes a move, or says why not. Traitor's creature and slot are asked for. False if the move was
    /// refused, or was a spell that came to nothing.
    bool attempt(duel::Move move);

private:
    void say(const std::string& message) const { io_.out(Oop::Interface::INFO, message); }
    void show(Show what) const;
    void announce_turn() const;
    std::optional<duel::Move> aim(duel::Move move);

    Oop::Interface& io_;
    Match& match_;
};

}  // namespace ludolog::console
