#pragma once

#include <string>

#include "domain/core/game.hpp"

namespace ludolog {

/// A short text that is the same for equal levels, in every run and release.
std::string fingerprint(const AnyLevel& level);

}  // namespace ludolog
