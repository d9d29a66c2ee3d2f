#include "persistence/merging/line_merge.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "domain/core/text.hpp"
#include "domain/design/versions/text_merge.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog {
namespace {

bool has_line(const Lines& lines, std::string_view line) {
    return std::find(lines.begin(), lines.end(), line) != lines.end();
}

/// Ours, without what they have removed and with what they have added.
std::string both_comments(const Hunk& hunk) {
    const auto& [base, ours, theirs, start] = hunk;
    std::string text;
    for (const std::string_view line : ours) {
        if (!has_line(base, line) || has_line(theirs, line)) text += line;
    }
    for (const std::string_view line : theirs) {
        if (has_line(base, line) || has_line(ours, line)) continue;
        if (!text.empty() && !text.ends_with('\n')) text += '\n';
        text += line;
    }
    return text;
}

std::optional<std::string> merge_between_commas(const Hunk& hunk) {
    const std::array texts{text_of(hunk.base), text_of(hunk.ours), text_of(hunk.theirs)};
    const std::array values{split(texts[0], ','), split(texts[1], ','), split(texts[2], ',')};
    const auto& [base, ours, theirs] = values;
    if (base.size() != ours.size() || base.size() != theirs.size()) return std::nullopt;
    std::string text;
    for (std::size_t index = 0; index < base.size(); ++index) {
        if (base[index] != ours[index] && base[index] != theirs[index] && ours[index] != theirs[index])
            return std::nullopt;
        text.append(index == 0 ? "" : ",").append(base[index] == ours[index] ? theirs[index] : ours[index]);
    }
    return text;
}

}  // namespace

std::optional<std::string> merge_lines(std::string_view base, std::string_view ours,
                                       std::string_view theirs) {
    return merge_texts(base, ours, theirs, [](const Hunk& hunk) -> std::optional<std::string> {
        const auto are_comments = [](const Lines& lines) {
            return std::all_of(lines.begin(), lines.end(), [](std::string_view line) {
                return trimmed(line).empty() || is_comment_line(trimmed(line));
            });
        };
        if (are_comments(hunk.base) && are_comments(hunk.ours) && are_comments(hunk.theirs))
            return both_comments(hunk);
        return merge_between_commas(hunk);
    });
}

std::string merge_comments(std::string_view base, std::string_view ours, std::string_view theirs) {
    return *merge_texts(base, ours, theirs, both_comments);
}

}  // namespace ludolog
