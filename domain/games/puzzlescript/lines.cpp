#include "domain/games/puzzlescript/edit.hpp"
#include "domain/games/puzzlescript/language/outline.hpp"

namespace ludolog::puzzlescript {
namespace {

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    lines.pop_back();
    return lines;
}

}  // namespace

LinesReplaced LinesReplaced::between(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> was = lines_of(before);
    const std::vector<std::string_view> is = lines_of(after);
    const auto [old_start, new_start] = std::mismatch(was.begin(), was.end(), is.begin(), is.end());
    const auto [old_end, new_end] = std::mismatch(was.rbegin(), std::make_reverse_iterator(old_start),
                                                  is.rbegin(), std::make_reverse_iterator(new_start));
    return {static_cast<int>(old_start - was.begin()) + 1,
            static_cast<int>(old_end.base() - old_start),
            {new_start, new_end.base()}};
}

std::optional<std::string> LinesReplaced::applied_to(std::string_view text) const {
    std::vector<std::string_view> all = lines_of(text);
    if (first < 1 || count < 0 || count > std::ssize(all) - (first - 1)) return std::nullopt;
    const auto start = all.begin() + (first - 1);
    all.insert(all.erase(start, start + count), lines.begin(), lines.end());
    std::string result;
    for (const std::string_view line : all) result.append(line) += '\n';
    return result;
}

/// A command loses the spaces at its ends, so those are spelt out.
std::string LinesReplaced::command() const {
    std::string text;
    for (const std::string& line : lines) {
        for (const char c : line) {
            const std::size_t special = std::string_view("\\\t\r").find(c);
            if (c == ' ' && text.empty()) {
                text += "\\s";
            } else if (special == std::string_view::npos) {
                text += c;
            } else {
                text.append({'\\', std::string_view("\\tr")[special]});
            }
        }
        text += "\\n";
    }
    return fmt::format("rules {} {}{}{}", first, count, text.empty() ? "" : " ", text);
}

LinesReplaced parse_lines(CommandReader& words) {
    constexpr int most = 1 << 21;
    LinesReplaced replaced{
        words.number(tr("a line's number"), 1, most), words.number(tr("a number of lines"), 0, most), {}};
    const std::string typed = words.rest();
    std::string text;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const std::size_t escape =
            typed[at] == '\\' ? std::string_view("\\ntrs").find(typed[at + 1]) : std::string_view::npos;
        text += escape == std::string_view::npos ? typed[at] : std::string_view("\\\n\t\r ")[escape];
        if (escape != std::string_view::npos) ++at;
    }
    const std::string plain = with_plain_line_ends(text);
    for (const std::string_view line : lines_of(plain)) replaced.lines.emplace_back(line);
    return replaced;
}

}  // namespace ludolog::puzzlescript
