#pragma once

#include <string>
#include <vector>

#include "domain/core/language.hpp"
#include "domain/core/result.hpp"

namespace ludolog {

/// By gettext's rules for LANGUAGE, LC_ALL, LC_MESSAGES and LANG. The locale need not be installed.
const Language& system_language();

/// Takes each `--lang CODE` and `--lang=CODE` out of a program's arguments, and gives the last, or null. That
/// is done before they are parsed, because the parser's own texts need the language.
Result<const Language*> take_language_option(std::vector<std::string>& arguments);

/// Such as "en|de|fr|pl".
std::string language_choices();

}  // namespace ludolog
