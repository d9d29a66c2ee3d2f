#pragma once

#include "domain/core/random.hpp"
#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets::generation {

/// Fills empty air with the roof of a cave, or with clouds and islands, hangs spikes from the rock and
/// hollows it out. All of it keeps clear of the trail.
void add_scenery(Grid<Block>& blocks, const Trail& trail, Random& random);

}  // namespace ludolog::magnets::generation
