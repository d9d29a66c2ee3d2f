#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog::cli {

/// The format of `--to`, or else of the path's extension. Without either, standard output gets a
/// level, or a pack if there are `several`.
const Format& output_format(const std::string& name, const fs::path& path, bool several);

}  // namespace ludolog::cli
