#pragma once

#include "domain/design/suggestions/workshop.hpp"

namespace ludolog {

/// Offers sets of tweaks after which the first player wins 45 to 55% of the bots' games. The game must have
/// bots, whose main rate is the first player's.
Outcome balance(Workshop& workshop);

}  // namespace ludolog
