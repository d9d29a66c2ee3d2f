#pragma once

#include "domain/design/suggestions/workshop.hpp"

namespace ludolog {

/// Looks for the smallest edits after which a level can be won as it is meant to be or, for `Unique`, in only
/// one way. Refuses a level that needs none.
Outcome mend(Workshop& workshop);

}  // namespace ludolog
