#pragma once

#include <string_view>

#include "domain/core/value.hpp"
#include "persistence/formats/magnets/map.hpp"

namespace ludolog::magnets::tiled {

/// Whether it is meant as a map, however faulty.
bool is_xml_map(std::string_view text);
bool is_json_map(const Value& root);

// These throw BadInput, with an offset.

Map read_xml_map(std::string_view text);
Map read_json_map(const Value& root);

/// A tileset's own file. Empty if the file holds something else.
std::optional<Tileset> read_xml_tileset(std::string_view text);
std::optional<Tileset> read_json_tileset(const Value& root);

}  // namespace ludolog::magnets::tiled
