#pragma once

#include <vector>

#include "domain/core/language.hpp"

namespace ludolog {

/// One for each `.po` file of this folder. `catalogues.py` writes its definition.
std::span<const Language> translated_languages();

/// English first.
std::vector<const Language*> all_languages();

/// Takes a code, a locale's name or a page's tag: "de", "de_AT.UTF-8" or "de-AT". Null if there is none.
const Language* find_language(std::string_view tag);

}  // namespace ludolog
