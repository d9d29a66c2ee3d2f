#pragma once

#include <string_view>

namespace ludolog::test {

/// Puts any bytes through one parser, and what it reads through the rest. It returns unless there is a fault.
/// `target` is a format's name, or "commands". A journal's checksums are put right first, or nothing behind
/// them would ever be reached. The first byte of commands picks the game and the mode.
void fuzz(std::string_view target, std::string_view bytes);

}  // namespace ludolog::test
