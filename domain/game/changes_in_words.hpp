#pragma once

#include "domain/game/position.hpp"

namespace ludolog {

/// The first few, on one line.
std::string in_words(const Changes& changes);

}  // namespace ludolog
