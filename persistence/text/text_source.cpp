#include "persistence/text/text_source.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

constexpr std::size_t most_nodes = 2'500'000;

std::vector<Excerpt> lines_where(std::string_view text, std::size_t most, const auto& counts) {
    std::vector<Excerpt> lines;
    // Whoever wants only the first few is recognising a format, and need not look past the longest document.
    const std::size_t last = most == std::string_view::npos ? most : most_nodes;
    for (int number = 1; !text.empty() && lines.size() < most && std::cmp_less_equal(number, last);
         ++number) {
        const std::string_view line = take_line(text);
        if (const std::string_view bare = trimmed(line); !bare.empty() && counts(bare))
            lines.push_back({line, number});
    }
    return lines;
}

}  // namespace

std::string_view line_end_in(std::string_view text) {
    return text.substr(0, text.find('\n')).ends_with('\r') ? "\r\n" : "\n";
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string result;
    while (!text.empty()) {
        const bool has_end = text.find('\n') != std::string_view::npos;
        result.append(take_line(text)).append(has_end ? end : "");
    }
    return result;
}

bool is_comment_line(std::string_view line) {
    return line.starts_with("//") || line.starts_with('#');
}

bool is_conflict_marker(std::string_view line) {
    return line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>") ||
           line.starts_with("|||||||");
}

std::optional<std::size_t> find_conflict_marker(std::string_view text) {
    constexpr std::string_view opening = "<<<<<<<";
    for (std::size_t from = 0; from < text.size();) {
        const auto* const found = static_cast<const char*>(
            ::memmem(text.data() + from, text.size() - from, opening.data(), opening.size()));
        if (found == nullptr) break;
        const auto start = static_cast<std::size_t>(found - text.data());
        from = std::min(text.find_first_not_of('<', start), text.size());
        // A board may have a row of such signs too.
        const bool ends_word =
            from == text.size() || std::isspace(static_cast<unsigned char>(text[from])) != 0;
        const bool is_marker = ends_word && (from - start == opening.size() || text.substr(from, 1) == " ");
        if (is_marker && (start == 0 || text[start - 1] == '\n')) return start;
    }
    return std::nullopt;
}

void check_node_count(std::string_view text, std::string_view marks, Message<0> if_too_many) {
    std::size_t count = 0;
    for (std::size_t at = 0; text.size() > most_nodes && at < text.size(); ++at) {
        count += std::find(marks.begin(), marks.end(), text[at]) == marks.end() ? 0U : 1U;
        if (count > most_nodes) throw BadInput("too-large", tr(if_too_many), at);
    }
}

void check_json_node_count(std::string_view text) {
    check_node_count(text, ",[{", tr_later("A document may hold about 2.5 million values."));
}

void check_xml_node_count(std::string_view text) {
    check_node_count(text, "<=,",
                     tr_later("A document may hold about 2.5 million tags, attributes and numbers."));
}

void check_line_count(std::string_view text) {
    check_node_count(text, "\n", tr_later("A document may hold about 2.5 million lines."));
}

void Excerpt::place(Diagnostic& diagnostic, std::size_t offset) const {
    const std::string_view before = text.substr(0, offset);
    diagnostic.line = first_line + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    diagnostic.column = 1 + count_characters(before.substr(before.rfind('\n') + 1));
}

std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::vector<Excerpt> filled_lines(std::string_view text, std::size_t most) {
    return lines_where(text, most, [](std::string_view /*line*/) { return true; });
}

std::vector<Excerpt> level_lines(std::string_view text, std::size_t most) {
    return lines_where(text, most, [](std::string_view line) { return !is_comment_line(line); });
}

}  // namespace ludolog
