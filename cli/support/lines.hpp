#pragma once

#include <string>

namespace ludolog::cli {

/// The next line of standard input, as UTF-8 and without its line end. The input is decoded as a file is.
/// False at the end, and after an interrupt.
bool read_line(std::string& line);

}  // namespace ludolog::cli
