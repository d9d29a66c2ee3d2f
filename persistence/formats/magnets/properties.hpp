#pragma once

#include "persistence/formats/magnets/stamps.hpp"

namespace ludolog::magnets::tiled {

/// Gives a level the heading, the supply and the intent that a map and its visible layers state, and says
/// what is wrong or left out.
std::vector<Finding> read_properties(const Map& map, const FlatMap& flat, Level& level);

}  // namespace ludolog::magnets::tiled
