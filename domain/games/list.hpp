#pragma once

#include "domain/games/duel/rules.hpp"
#include "domain/games/floodpipe/rules.hpp"
#include "domain/games/magnets/rules.hpp"
#include "domain/games/mahjong/rules.hpp"
#include "domain/games/onetouch/rules.hpp"
#include "domain/games/puzzlescript/rules.hpp"
#include "domain/games/treasure/rules.hpp"

namespace ludolog {

template <class... Rules>
struct GameList {};

/// The one list of games. Only code that is generated for each game includes it; everything else
/// goes through `domain/games/registry.hpp`.
using AllGames = GameList<floodpipe::Rules, magnets::Rules, duel::Rules, mahjong::Rules, onetouch::Rules,
                          treasure::Rules, puzzlescript::Rules>;

}  // namespace ludolog
