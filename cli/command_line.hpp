#pragma once

namespace ludolog::cli {

/// Runs `ludolog`, and gives its exit status.
int run_command_line(int argc, const char* const* argv);

}  // namespace ludolog::cli
