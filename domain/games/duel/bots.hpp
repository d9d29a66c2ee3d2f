#pragma once

#include "domain/core/random.hpp"
#include "domain/games/duel/moves.hpp"

namespace ludolog::duel {

/// Journals store these numbers.
enum class Player : std::uint8_t { Strong, Random, Person };
constexpr std::array<std::string_view, 3> player_names{"strong", "random", "person"};

/// Any legal move but resigning, each with the same chance.
Move random_move(const Options& options, Random& chance);

/// By rules of thumb, and without chance.
Move strong_move(const SeatView& view);

/// The move of a bot in the active seat. `view` only lends its memory.
inline Move bot_move(Player bot, const Table& table, SeatView& view, Random& chance) {
    if (bot == Player::Random) return random_move(options_at(table), chance);
    view.look_at(table, table.active);
    return strong_move(view);
}

inline Move bot_move(Player bot, const Table& table, Random& chance) {
    SeatView view(table, table.active);
    return bot_move(bot, table, view, chance);
}

}  // namespace ludolog::duel
