#pragma once

#include "domain/game/advice.hpp"
#include "domain/games/duel/level.hpp"

namespace ludolog::duel {

/// Each moves one card's cost, damage, life or copies by up to three. The deck keeps every kind of card, and
/// a creature its abilities and whether it can do harm.
std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request);

}  // namespace ludolog::duel
