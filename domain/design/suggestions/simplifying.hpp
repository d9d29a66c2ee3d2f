#pragma once

#include "domain/design/suggestions/workshop.hpp"

namespace ludolog {

/// Removes all that leaves a level's solution a win, and lets none be cheaper. Refuses a level that is not
/// proved winnable.
Outcome simplify(Workshop& workshop);

}  // namespace ludolog
