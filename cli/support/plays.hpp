#pragma once

#include <string>
#include <vector>

#include "persistence/system/file.hpp"

namespace ludolog::cli {

/// The files that are named, and those in the folders that are named. A folder's `level` is left out.
std::vector<fs::path> play_files(const std::vector<std::string>& paths, const fs::path& level);

}  // namespace ludolog::cli
