#pragma once

#include <string>

#include "persistence/formats/level_file.hpp"

namespace ludolog {

/// A short text that is the same for equal levels, in every run and release.
std::string fingerprint(const AnyLevel& level);

/// Whether a file's level is the one of that fingerprint.
bool still_holds(const LevelFile& file, std::size_t index, std::string_view print);

}  // namespace ludolog
