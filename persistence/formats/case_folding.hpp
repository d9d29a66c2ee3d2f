#pragma once

#include <string>
#include <string_view>

namespace ludolog {

/// For searching text in any language: "Öffnen" and "öffnen" give the same. `lower_case` knows only A to Z.
std::string without_case(std::string_view text);

}  // namespace ludolog
