#pragma once

#include <string>
#include <vector>

#include "domain/core/language.hpp"

namespace ludolog::cli {

/// Sets the language of the program: English with `--json`, else that of `--lang`, else the system's. Gives
/// the arguments without `--lang` and without the program's name. May throw ExitError.
std::vector<std::string> choose_language(int argc, const char* const* argv);

/// That of `--lang`, or null.
const Language* asked_language();

}  // namespace ludolog::cli
