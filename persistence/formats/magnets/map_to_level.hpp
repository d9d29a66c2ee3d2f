#pragma once

#include "persistence/formats/format.hpp"
#include "persistence/formats/magnets/map.hpp"

namespace ludolog::magnets::tiled {

/// Gives the entry its diagnostics, the places of its cells and, if there is no error, its level.
/// The map's tilesets must be loaded. Throws BadInput.
void read_level_from(const Map& map, Entry& entry);

}  // namespace ludolog::magnets::tiled
