#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludolog::puzzlescript {

/// Where the parts of a whole file are. All views point into its text.
struct Outline {
    /// A message, or a comment of the form "(ludolog ...)".
    struct Line {
        /// With its end. For a comment that shares its line, only that comment.
        std::string_view whole;
        /// After the word that starts it.
        std::string_view content;
    };

    struct Board {
        /// From the end of the board before it to the end of its own last line.
        std::string_view block{};
        std::vector<Line> messages{};
        std::vector<Line> directives{};
        std::vector<Line> rows{};
        /// The line of its first directive, or else of its first row.
        std::string_view top{};
        /// The directives that stand on its rows, or below the last board, and so are not heeded.
        std::vector<Line> misplaced{};
    };

    /// All that is above the heading of the levels.
    std::string_view rules;
    /// Empty if there is none.
    std::string_view heading{};
    std::vector<Board> boards{};
    /// After the last board.
    std::vector<Line> closing{};
};

Outline outline_of(std::string_view text);

/// Whether a block would become part of a board that stood right above it.
bool runs_on_from_above(std::string_view block);

/// A text whose lines all end in a line feed alone.
std::string with_plain_line_ends(std::string_view text);

/// The next comment that starts before `limit`, to its end, which may lie beyond. Moves `at` past it. Empty
/// if there is none.
std::string_view take_comment(std::string_view text, std::size_t& at, std::size_t limit);

/// What follows "ludolog" in a comment, if it starts with that.
std::optional<std::string_view> directive_in(std::string_view comment);

}  // namespace ludolog::puzzlescript
