#pragma once

#include <string_view>

#include "persistence/formats/magnets/map.hpp"

// All of these throw BadInput, with an offset.

namespace ludolog::magnets::tiled {

Gid parse_gid(std::string_view text, std::size_t offset);
[[noreturn]] void reject_gid(std::string_view text, std::size_t offset);
[[noreturn]] void reject_encoding(std::string_view encoding, std::size_t offset);

/// Adds the numbers of a text that starts at the chunk's offset.
void read_csv(std::string_view text, Chunk& chunk);

/// Exactly width × height tiles, row by row. It never unpacks more than that, so the caller limits
/// the memory by limiting the chunk's size.
std::vector<Gid> gids_of(const Chunk& chunk);

}  // namespace ludolog::magnets::tiled
