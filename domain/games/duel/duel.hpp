#pragma once

#include <memory>

#include "domain/games/duel/bots.hpp"

namespace ludolog::duel {

/// The deck, and each player's stack as indices into it, the top last.
struct Deal {
    static constexpr std::uint16_t tag = 2;

    Level level;
    std::array<std::vector<std::uint32_t>, 2> stacks;

    void serialize(auto& archive, unsigned /*version*/) { archive(level, stacks[0], stacks[1]); }
};

/// A game under way.
class Duel {
public:
    explicit Duel(const Deal& deal);

    const Level& level() const { return dealt_->level; }
    const Table& table() const { return table_; }
    /// Who is in the second seat, if that has been said.
    std::optional<Player> opponent() const { return opponent_; }
    bool has_bot() const { return opponent_.value_or(Player::Person) != Player::Person; }
    int moves() const { return moves_; }
    Move last_move() const { return last_move_; }
    /// "Player 1", "You" or "The bot".
    std::string name_of(Seat seat) const;

    void seat(Player opponent) { opponent_ = opponent; }
    void make(Move move);
    /// Unlike a move, this need not wait for that seat's turn.
    void resign(Seat seat);
    /// For the one card at that place of the active hand, and not for its copies.
    void reprice(std::size_t place, int cost);
    void restart() { *this = Duel(dealt_); }

private:
    /// Shared, because every memento has the same.
    struct Dealt {
        Level level;
        Catalogue cards;
        std::array<std::vector<CardId>, 2> stacks;
    };
    static std::shared_ptr<const Dealt> lay_out(const Deal& deal);
    explicit Duel(std::shared_ptr<const Dealt> dealt);

    std::shared_ptr<const Dealt> dealt_;
    /// The table's cards, once one of them has another cost than it was dealt with.
    std::shared_ptr<const Catalogue> repriced_;
    Table table_;
    std::optional<Player> opponent_;
    int moves_ = 0;
    Move last_move_;
};

}  // namespace ludolog::duel
