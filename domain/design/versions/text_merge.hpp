#pragma once

// Comparing and merging texts line by line.

#include <array>
#include <string>
#include <string_view>

#include "domain/design/versions/sequences.hpp"

namespace ludolog {

using Lines = std::vector<std::string_view>;

/// With their ends.
Lines lines_in(std::string_view text);
std::string text_of(const Lines& lines);

/// Lines that both sides have changed, and not alike.
struct Hunk {
    Lines base;
    Lines ours;
    Lines theirs;
    /// Where it starts in ours, from 1.
    std::size_t line = 1;
};

/// Empty if `settle` gives nothing for a hunk. Without a base, each difference is one.
std::optional<std::string> merge_texts(std::optional<std::string_view> base, std::string_view ours,
                                       std::string_view theirs,
                                       const std::function<std::optional<std::string>(const Hunk&)>& settle);

/// For each line of the one text, where it is in the other.
Matching match_lines(const Lines& before, const Lines& after);

}  // namespace ludolog
