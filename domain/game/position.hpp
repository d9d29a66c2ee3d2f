#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "domain/core/diagnostic.hpp"
#include "domain/core/value.hpp"

namespace ludolog {

enum class Mode { Edit, Play };
enum class Status { Playing, Won, Lost };

constexpr std::string_view name_of(Mode mode) {
    return mode == Mode::Edit ? "edit" : "play";
}

constexpr std::string_view name_of(Status status) {
    if (status == Status::Playing) return "playing";
    return status == Status::Won ? "won" : "lost";
}

/// The colours of a picture made of text. The terminal decides what they look like.
enum class Ink { Plain, Faint, Red, Green, Yellow, Blue };

struct TextSpan {
    std::string text;
    Ink ink = Ink::Plain;
};
using TextPicture = std::vector<std::vector<TextSpan>>;

/// One way in which two levels, or two steps, differ.
struct Change {
    std::string text;
    std::vector<Cell> cells{};
    /// It is of what all levels of a file have in common.
    bool is_shared = false;
};
using Changes = std::vector<Change>;

/// One state of a game, told for people and for scripts.
struct Position {
    /// One line: "12 clicks · 20 of 25 pipes flooded".
    std::string summary;
    TextPicture picture;
    /// The `state` of `replay --json`.
    Value::Object fields;
    /// Warnings of what a level file has no place for, such as locks.
    Diagnostics beyond_level;
    /// Also in an editor, which never counts as won.
    bool is_solved = false;
    /// Of two wins of one level, the one that cost less is the better.
    std::int64_t cost = 0;
};

}  // namespace ludolog
