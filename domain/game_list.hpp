#pragma once

#include "domain/duel/rules.hpp"
#include "domain/floodpipe/rules.hpp"
#include "domain/magnets/rules.hpp"
#include "domain/mahjong/rules.hpp"
#include "domain/onetouch/rules.hpp"
#include "domain/treasure/rules.hpp"

namespace ludolog {

template <class... Rules>
struct GameList {};

/// The one list of games. Only code that is generated for each game includes it; everything else
/// goes through `domain/games.hpp`.
using AllGames =
    GameList<floodpipe::Rules, magnets::Rules, duel::Rules, mahjong::Rules, onetouch::Rules, treasure::Rules>;

}  // namespace ludolog
