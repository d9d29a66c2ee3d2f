#pragma once

// Where things are in a collection of Sokoban boards. All views point into its text.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludolog::puzzlescript {

struct SokobanBoard {
    struct Field {
        /// With its end.
        std::string_view line;
        std::string_view value;
    };

    /// With the text that leads up to it, and the lines that hang from it.
    std::string_view block{};
    /// Its lines, without the end of the last.
    std::string_view board{};
    /// As they are written. A line may hold several, with a bar between them.
    std::vector<std::string_view> rows{};
    std::optional<Field> title{};
    std::optional<Field> author{};

    bool is_run_length_coded() const { return board.find_first_of("0123456789|") != std::string_view::npos; }
};

std::vector<SokobanBoard> boards_in(std::string_view text);

/// Whether a line is a row of a board, even a faulty one.
bool is_sokoban_row(std::string_view line);

/// A row with its runs written out. Empty if it would be longer than `most`, or its brackets do not match.
std::optional<std::string> expand_runs(std::string_view row, std::size_t most);
std::string with_runs(std::string_view row);

}  // namespace ludolog::puzzlescript
