#pragma once

#include "domain/games/magnets/level.hpp"

namespace ludolog::magnets {

/// For each cell, the steps to the nearest of the `targets` for one who flies. A step through a cube or a
/// spike counts as several, so that a target that is walled in has a nearest cell too.
Grid<int> distances_to(const std::vector<Cell>& targets, const Grid<Block>& blocks);

}  // namespace ludolog::magnets
