#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/scene/scene.hpp"

namespace ludolog::puzzlescript {

/// By its name or number. 0 is the usual one.
std::optional<std::size_t> find_palette(std::string_view word);
std::vector<std::string> palette_names();

std::vector<std::string> colour_names();
/// A name, #rgb or #rrggbb, in lower case.
std::optional<Colour> find_colour(std::string_view word, std::size_t palette);

}  // namespace ludolog::puzzlescript
