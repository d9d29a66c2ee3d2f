#pragma once

#include "domain/core/language.hpp"

namespace ludolog::test {

/// English in which every text is 40% longer, and its words with it.
const Language& lengthened_english();

}  // namespace ludolog::test
