#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/value.hpp"

namespace ludolog {

/// Reads UTF-8 JSON, with comments and trailing commas. Throws BadInput, with an offset.
Value parse_json(std::string_view text);
std::optional<Value> try_parse_json(std::string_view text);

/// Reads JSON as RFC 8259 defines it. A repeated key stays in its object, for the caller to judge.
/// Throws BadInput, with an offset. `unfinished` then gets the objects and lists that were open there,
/// the outermost first. In them, a member whose value was still to come has the offset 0.
Value parse_strict_json(std::string_view text, std::vector<Value>& unfinished);

/// Where in `text` a diagnostic's field ("rows/3/2") stands, or as much of it as exists.
std::size_t offset_of_field(std::string_view text, const Value& root, std::string_view field);

/// One line, without a line end.
std::string to_json_line(const Value& value);

/// One key, row, tile or card a line, so that a small change makes a small diff.
std::string to_json_file(const Value& value);

}  // namespace ludolog
