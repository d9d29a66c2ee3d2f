#pragma once

#include "cli/command.hpp"

namespace ludolog::cli {

/// Runs `ludolog`, and gives its exit status.
int run_command_line(int argc, const char* const* argv);

/// The same for a program that is a single command.
int run_program(Command& command, int argc, const char* const* argv);

}  // namespace ludolog::cli
