#pragma once

#include <string>
#include <vector>

#include "persistence/system/file.hpp"

namespace ludolog::test {

/// The blocks that a page of the manual fences as that language. The page is named from the checkout's root.
std::vector<std::string> blocks_of(const fs::path& page, std::string_view language);

}  // namespace ludolog::test
