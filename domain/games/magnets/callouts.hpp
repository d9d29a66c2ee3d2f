#pragma once

#include "domain/game/capabilities.hpp"
#include "domain/games/magnets/signs.hpp"
#include "domain/games/magnets/starter.hpp"

namespace ludolog::magnets {

// What the people at a real board are told. They see no coordinates, so each text points at its cell.

/// One for each of the first few reasons.
std::vector<Callout> callouts_for_ignored(const Course& course, const std::vector<Placed>& ignored);
Callout callout_for(const Course& course, const Hint& hint);
/// How to send the runner off, or when it goes.
std::optional<Callout> callout_for(const Course& course, const Starter& starter);

}  // namespace ludolog::magnets
