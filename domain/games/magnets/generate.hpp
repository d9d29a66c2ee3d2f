#pragma once

#include "domain/core/property.hpp"
#include "domain/core/random.hpp"
#include "domain/games/magnets/level.hpp"

namespace ludolog::magnets {

Settings generator_settings();

/// A level that is proved to take exactly `fewest` magnets, however a win is timed. That is its supply and
/// its intent. Refuses a width that has no room for so many.
Result<Level> generate(const Settings& settings, Random& random);

}  // namespace ludolog::magnets
