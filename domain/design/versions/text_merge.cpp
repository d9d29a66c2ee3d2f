#include "domain/design/versions/text_merge.hpp"

#include <utility>

namespace ludolog {

Lines lines_in(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string text_of(const Lines& lines) {
    std::string text;
    for (const std::string_view line : lines) text += line;
    return text;
}

Matching match_lines(const Lines& before, const Lines& after) {
    Numbering<std::string_view> numbering;
    const Ids ids = numbering.of_each(before);
    return match_in_order(ids, numbering.of_each(after));
}

/// Lines that neither side has changed part the texts into hunks.
std::optional<std::string> merge_texts(std::optional<std::string_view> base, std::string_view ours,
                                       std::string_view theirs,
                                       const std::function<std::optional<std::string>(const Hunk&)>& settle) {
    const std::array all{lines_in(base.value_or(ours)), lines_in(ours), lines_in(theirs)};
    const Matching in_ours = match_lines(all[0], all[1]);
    const Matching in_theirs = match_lines(all[0], all[2]);
    std::string merged;
    std::array<std::size_t, 3> done{};
    const auto take = [&](std::size_t side, std::size_t end) {
        const auto first = all.at(side).begin();
        return Lines(first + static_cast<std::ptrdiff_t>(std::exchange(done.at(side), end + 1)),
                     first + static_cast<std::ptrdiff_t>(end));
    };
    for (std::size_t line = 0; line <= all[0].size(); ++line) {
        const bool is_last = line == all[0].size();
        if (!is_last && (!in_ours[line] || !in_theirs[line])) continue;
        const std::size_t start = done[1] + 1;
        const Hunk hunk{take(0, line), take(1, is_last ? all[1].size() : *in_ours[line]),
                        take(2, is_last ? all[2].size() : *in_theirs[line]), start};
        std::optional<std::string> text = text_of(hunk.base == hunk.ours ? hunk.theirs : hunk.ours);
        if (hunk.ours != hunk.theirs && (!base || (hunk.base != hunk.ours && hunk.base != hunk.theirs)))
            text = settle(hunk);
        if (!text) return std::nullopt;
        merged.append(*text).append(is_last ? "" : all[0][line]);
    }
    return merged;
}

}  // namespace ludolog
