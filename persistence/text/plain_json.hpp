#pragma once

#include <optional>
#include <string_view>

#include "domain/core/value.hpp"

namespace ludolog {

/// Reads the JSON that programs usually write, several times as fast as the full parser and with the same
/// result. It gives up at whatever else it meets: a fault, a comment, an escape, a fraction, a repeated key.
std::optional<Value> parse_plain_json(std::string_view text);

}  // namespace ludolog
