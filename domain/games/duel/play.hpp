#pragma once

#include <variant>

#include "domain/game/machine.hpp"
#include "domain/games/duel/duel.hpp"

namespace ludolog::duel {

struct MakeMove {
    Move move;
    /// Whether a cast named an enemy creature and a slot, as Traitor must and no other spell may.
    bool is_aimed = false;
};

/// The command, and its own event.
struct OpponentSeated {
    static constexpr std::uint16_t tag = 1;
    Player opponent = Player::Person;
    void serialize(auto& archive, unsigned /*version*/) { archive(opponent); }
};

struct MoveMade {
    static constexpr std::uint16_t tag = 2;
    std::uint8_t seat = 0;
    Move move;
    /// For the label, so only of cards that both players have seen. Empty for a player, or for none.
    std::string card_name;
    std::string target_name;
    void serialize(auto& archive, unsigned /*version*/) { archive(seat, move, card_name, target_name); }
};

struct Restarted {
    static constexpr std::uint16_t tag = 3;
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

struct Reprice {
    /// The place in the active hand.
    std::uint8_t card = 0;
    int cost = 1;
};

struct Repriced {
    static constexpr std::uint16_t tag = 4;
    std::uint8_t seat = 0;
    std::uint8_t card = 0;
    int cost = 1;
    void serialize(auto& archive, unsigned /*version*/) { archive(seat, card, cost); }
};

struct Play {
    using Level = duel::Level;
    using Start = Deal;
    using State = Duel;
    using Command = std::variant<MakeMove, OpponentSeated, Reprice>;
    using Event = std::variant<OpponentSeated, MoveMade, Restarted, Repriced>;
    static constexpr Mode mode = Mode::Play;

    /// As the course's program does with the low 32 bits of the seed.
    static Deal deal(const Level& level, Seed seed);
    static Result<Duel> begin(const Deal& deal);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Duel& duel, const Command& command, Random& chance);
    static bool apply(Duel& duel, const Event& event);
    static Event reset(const Deal& /*deal*/) { return Restarted{}; }
    static std::string label(std::span<const Event> events);
    /// From player 1's point of view.
    static Status status(const Duel& duel);
    static Position position(const Duel& duel);
    static Level level(const Duel& duel) { return duel.level(); }
    static std::unique_ptr<View> make_view();
    /// The strong bot's move in the active seat. It names no card, since the other player may be watching.
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
    /// Each card keeps its place in the stacks. New ones go to the bottom.
    static Deal redeal(const Level& level, const Deal& recorded, Cell shift);
    static bool is_bots_turn(const Duel& duel);
    static std::string bots_move(const Duel& duel, Random& chance);
};

/// A move as it is typed. `is_aimed` adds Traitor's creature and slot to a cast.
std::string command_for(Move move, bool is_aimed);
std::string command_for(Reprice reprice);

}  // namespace ludolog::duel
