#pragma once

#include "domain/design/suggestions/workshop.hpp"

namespace ludolog {

/// Looks for the smallest edits that raise a level's difficulty. Refuses a level that is not proved winnable.
Outcome harden(Workshop& workshop);

}  // namespace ludolog
