#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "tests/support/sessions.hpp"

namespace ludolog::test {

constexpr std::string_view triangle_json =
    R"({"ludolog": 1, "game": "onetouch", "points": [[100, 100], [900, 100], [500, 900]], "edges": [[0, 1], [1, 2], [2, 0]]})";

/// As a page sends it: a win of `puzzle_json` with three notes, one of them on a step that was undone, and a
/// begun play of `triangle_json`.
inline std::string list_of_plays() {
    return fmt::format(R"({{"ludolog": 1, "plays": [
{{"ludolog": 1, "level": {}, "commands": ["name 0 Pretty", "rotate 0 0 ccw", "rotate 1 0 cw", "name 2 Why not?", "goto 1", "rotate 2 1 cw", "name 3 Easy"]}},
{{"ludolog": 1, "level": {}, "commands": ["go 0"]}}]}})",
                       puzzle_json, triangle_json);
}

}  // namespace ludolog::test
