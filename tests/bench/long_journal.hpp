#pragma once

#include "persistence/system/file.hpp"

namespace ludolog::test {

/// The journal of a million turns on a 15×15 board, with an undo after every hundredth. It is made
/// on first use, by the real program, so that this process stays small.
const fs::path& long_journal();

}  // namespace ludolog::test
