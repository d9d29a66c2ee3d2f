#pragma once

#include "cli/command.hpp"

namespace ludolog::scan {

/// `ludolog-scan`: reads the magnets in photographs of a projected level.
std::unique_ptr<cli::Command> scan_command();

}  // namespace ludolog::scan
