#pragma once

#include <string>

#include "persistence/formats/level_file.hpp"

namespace ludolog {

/// A short text that is the same for equal levels, in every run and release.
std::string fingerprint(const AnyLevel& level);

/// Where in a file the level of that fingerprint is now: at `last_seen`, unless it has been moved.
std::optional<std::size_t> find_level(const LevelFile& file, std::size_t last_seen, std::string_view print);

}  // namespace ludolog
