#pragma once

#include "persistence/formats/magnets/map.hpp"
#include "persistence/system/file.hpp"

namespace ludolog::magnets::tiled {

/// Fills in the tilesets that the map only names. Throws BadInput, at the place that names one.
void load_external_tilesets(Map& map, const fs::path& folder);

}  // namespace ludolog::magnets::tiled
