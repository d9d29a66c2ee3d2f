#pragma once

#include <string>

#include "domain/core/language.hpp"
#include "domain/game/game.hpp"

// A game's own `info` is made once, in the language of the program. These are for text that is stored.

namespace ludolog {

std::string title_in(const Language& language, const Game& game);
/// The level's own title or, without one, its game's.
std::string title_in(const Language& language, const AnyLevel& level);

}  // namespace ludolog
