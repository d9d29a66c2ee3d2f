#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include <ludolog/oop.hpp>

#include "cli/duel/recording.hpp"
#include "domain/games/duel/moves.hpp"

namespace ludolog::console {

/// A play of the duel, mirrored in the course's classes. What happens is decided on the session's table,
/// which takes nothing from the mirror but the cards' costs.
class Match {
public:
    /// The session is a duel's play at its start.
    explicit Match(std::unique_ptr<Session> session);

    const duel::Table& table() const;
    const Oop::Player& player(duel::Seat seat) const { return players_.at(seat); }
    const Oop::Player& current() const { return player(table().active); }
    const Oop::Player& opponent() const { return player(1 - table().active); }

    void name(duel::Seat seat, std::string name) { players_.at(seat).name_ = std::move(name); }
    /// Records each cost that a caller has set on a card of the current hand, the only ones that can be
    /// charged. The game must not be over.
    void take_over_costs();
    /// There must be no objection to the move. `is_aimed` as for `command_for`.
    void make(duel::Move move, bool is_aimed);

private:
    void mirror(duel::Seat seat);
    Oop::CreatureCard* creature_in_state(duel::CardId id, int life, bool is_ready, bool has_attacked);

    Recording recording_;
    /// By CardId. The unknown card has none.
    std::vector<std::unique_ptr<Oop::Card>> cards_;
    std::array<Oop::Player, 2> players_;
};

}  // namespace ludolog::console
