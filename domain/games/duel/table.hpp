#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "domain/games/duel/level.hpp"

namespace ludolog::duel {

constexpr int starting_life = 30;
constexpr int most_mana = 15;
constexpr int most_mana_gained = 8;
constexpr std::size_t largest_hand = 7;
constexpr std::size_t slot_count = 7;
/// As a target, after the slots: the player.
constexpr std::size_t hero = slot_count;

constexpr int limited_mana(std::int64_t mana) {
    return static_cast<int>(std::clamp<std::int64_t>(mana, 0, most_mana));
}

/// 0 is player 1.
using Seat = std::size_t;

/// A set of slots, of places in a hand, or of targets: one bit each.
using Mask = unsigned;
constexpr Mask all_slots = (1U << slot_count) - 1;

constexpr Mask bit(std::size_t place) {
    return 1U << place;
}
constexpr bool has(Mask mask, std::size_t place) {
    return (mask >> place & 1U) != 0;
}

/// One physical card: an index into a Catalogue.
using CardId = std::uint32_t;
/// Stands for a card that a seat may not see.
constexpr CardId unknown_card = 0;

/// Every card of a game: the unknown one, the first deck's, and then the second's.
class Catalogue {
public:
    Catalogue(const Level& first, const Level& second);

    const Card& operator[](CardId id) const { return cards_[id]; }
    std::size_t size() const { return cards_.size(); }
    void set_cost(CardId id, int cost) { cards_.at(id).cost = cost; }
    /// The ids of deck 0 or 1, in its order.
    const std::vector<CardId>& deck(std::size_t index) const { return decks_.at(index); }

private:
    std::vector<Card> cards_;
    std::array<std::vector<CardId>, 2> decks_;
};

struct Fighter {
    CardId card = unknown_card;
    int life = 0;
};

struct Grave {
    CardId card = unknown_card;
    /// A sacrificed card goes from the hand to the graveyard unseen.
    bool was_seen = false;
};

/// All that one player has.
struct Side {
    int life = starting_life;
    int mana = 0;
    std::size_t hand_size = 0;
    std::array<CardId, largest_hand> hand{};
    std::array<Fighter, slot_count> field{};
    // Sets of slots. The last three hold only occupied ones.
    Mask occupied = 0;
    Mask ready = 0;
    Mask attacked = 0;
    Mask shields = 0;
    /// The top of each is its last element.
    std::vector<CardId> stack{};
    std::vector<Grave> graveyard{};
};

struct Table {
    /// Whoever makes a table keeps this alive.
    const Catalogue* cards = nullptr;
    std::array<Side, 2> sides{};
    Seat active = 0;
    /// From 0.
    int round = 0;
    std::optional<Seat> winner{};

    Side& own() { return sides[active]; }
    const Side& own() const { return sides[active]; }
    Side& enemy() { return sides[1 - active]; }
    const Side& enemy() const { return sides[1 - active]; }
    const Card& card(CardId id) const { return (*cards)[id]; }
    const Card& in_hand(std::size_t place) const { return card(own().hand[place]); }
};

/// The table as one seat, or an onlooker, sees it: every hidden card is `unknown_card`.
/// The cards are drawn, and the strong bot plays, from this alone.
class SeatView {
public:
    SeatView(const Table& table, std::optional<Seat> seat) { look_at(table, seat); }
    /// For a game that is over.
    static SeatView all_open(const Table& table) { return SeatView(table); }

    /// Keeps its memory, which spares a simulation an allocation for each list at each move.
    void look_at(const Table& table, std::optional<Seat> seat);

    const Table& operator*() const { return table_; }
    const Table* operator->() const { return &table_; }

private:
    explicit SeatView(Table table) : table_(std::move(table)) {}

    Table table_;
};

}  // namespace ludolog::duel
