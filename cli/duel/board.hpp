#pragma once

#include <string>
#include <string_view>

#include <ludolog/oop.hpp>

namespace ludolog::console {

/// A name that cannot steer a terminal. Each byte that `printable` would spell out or mend becomes
/// a "?" instead, because the board counts bytes.
std::string masked(std::string_view name);

/// The whole board from the side of `current`, with its line ends.
std::string board_text(const Oop::Player& current, const Oop::Player& opponent);

}  // namespace ludolog::console
