#pragma once

#include "domain/core/session.hpp"

namespace ludolog::cli {

/// Prints the board at a step, and a line about it.
void show_position(const Session& session, StepId step);

}  // namespace ludolog::cli
