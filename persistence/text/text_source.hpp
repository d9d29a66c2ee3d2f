#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/diagnostic.hpp"
#include "domain/core/message.hpp"

namespace ludolog {

/// That of the first line: CRLF, or else LF.
std::string_view line_end_in(std::string_view text);

/// The same lines, with that end wherever they have one.
std::string with_line_ends(std::string_view text, std::string_view end);

bool is_comment_line(std::string_view line);

/// Whether a line is one that git leaves around the sides of a conflict.
bool is_conflict_marker(std::string_view line);
/// Where the first conflict begins.
std::optional<std::size_t> find_conflict_marker(std::string_view text);

/// Throws BadInput before a parser would build too many nodes for the memory. Each of `marks` starts one.
void check_node_count(std::string_view text, std::string_view marks, Message<0> if_too_many);
void check_json_node_count(std::string_view text);
void check_xml_node_count(std::string_view text);
void check_line_count(std::string_view text);

/// A whole text, or one line of it.
struct Excerpt {
    std::string_view text;
    int first_line = 1;

    /// Gives a diagnostic the line and column of a byte of this excerpt.
    void place(Diagnostic& diagnostic, std::size_t offset) const;
};

/// Removes the first line from `text`, and gives it without its end.
std::string_view take_line(std::string_view& text);

/// Where a part of `text` starts.
inline std::size_t offset_in(std::string_view text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}

/// The first `most` lines that are not blank, without their line ends.
std::vector<Excerpt> filled_lines(std::string_view text, std::size_t most = std::string_view::npos);

/// The same without comments, in a file that holds a level a line.
std::vector<Excerpt> level_lines(std::string_view text, std::size_t most = std::string_view::npos);

}  // namespace ludolog
