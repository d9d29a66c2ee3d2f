#include "persistence/formats/puzzlescript/collection.hpp"

#include "domain/core/text.hpp"
#include "domain/design/versions/text_merge.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::string_view row_characters = "#@$.*+ -_pPbB0123456789|()";

std::string_view without_end(std::string_view line) {
    return line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
}

bool is_blank_line(std::string_view line) {
    return trimmed(line).empty();
}

std::string_view spanning(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

/// The value of a line such as "Title: Corners".
std::optional<SokobanBoard::Field> field_in(std::string_view line, std::string_view key) {
    std::string_view rest = trimmed(line);
    if (rest.starts_with(';')) rest = trimmed(rest.substr(1));
    if (!same_ignoring_case(rest.substr(0, key.size()), key)) return std::nullopt;
    rest.remove_prefix(key.size());
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    return SokobanBoard::Field{line, rest};
}

class CollectionReader {
public:
    explicit CollectionReader(std::string_view text) : lines_(lines_in(text)) {}

    std::vector<SokobanBoard> run() {
        find_boards();
        // A collection has its titles either all above or all below its boards.
        const bool are_above = !spans_.empty() &&
                               find_field(paragraph_above(spans_[0].first, 0), spans_[0].first, "Title:") &&
                               !find_field(spans_.back().second, lines_.size(), "Title:");
        std::vector<SokobanBoard> boards;
        std::size_t done = 0;
        for (std::size_t index = 0; index < spans_.size(); ++index) {
            const auto [first, end] = spans_[index];
            const std::size_t next = index + 1 < spans_.size() ? spans_[index + 1].first : lines_.size();
            const std::size_t lead = paragraph_above(first, done);
            const std::size_t tail = are_above ? end : end_of_fields(end, next);
            SokobanBoard board = board_in(first, end);
            board.title = find_field(end, tail, "Title:");
            if (!board.title && are_above) board.title = find_field(lead, first, "Title:");
            if (!board.title) board.title = plain_title(lead, first, index == 0);
            board.author = find_field(end, tail, "Author:");
            if (!board.author && are_above) board.author = find_field(lead, first, "Author:");
            if (index == 0) done = are_above ? lead : first_line_of(board, lead, first);
            board.block = spanning(lines_[done], lines_[tail - 1]);
            done = tail;
            boards.push_back(std::move(board));
        }
        return boards;
    }

private:
    /// A row without a wall counts only beside others, and if it is no wider, as a divider would be.
    void find_boards() {
        bool is_in_comment = false;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (const auto comment = field_in(lines_[at], "Comment:"))
                is_in_comment = comment->value.empty() && has_comment_end(at);
            if (is_comment_end(lines_[at])) is_in_comment = false;
            if (is_in_comment || !is_sokoban_row(lines_[at])) continue;
            std::size_t first = at;
            std::size_t width = 0;
            for (std::size_t each = at; each < lines_.size() && is_made_of_glyphs(lines_[each]); ++each)
                width =
                    is_sokoban_row(lines_[each]) ? std::max(width, without_end(lines_[each]).size()) : width;
            const auto fits = [&](std::string_view line) {
                return is_sokoban_row(line) ||
                       (is_made_of_glyphs(line) && without_end(line).size() <= width &&
                        line.find_first_of("0123456789()|") == std::string_view::npos);
            };
            while (first > (spans_.empty() ? 0 : spans_.back().second) && fits(lines_[first - 1])) --first;
            while (at + 1 < lines_.size() && fits(lines_[at + 1])) ++at;
            spans_.emplace_back(first, at + 1);
        }
    }

    static bool is_comment_end(std::string_view line) {
        return field_in(line, "Comment-End") || field_in(line, "Comment_End");
    }

    bool has_comment_end(std::size_t start) const {
        for (std::size_t at = start + 1; at < lines_.size() && !field_in(lines_[at], "Comment:"); ++at) {
            if (is_comment_end(lines_[at])) return true;
        }
        return false;
    }

    static bool is_made_of_glyphs(std::string_view line) {
        return !is_blank_line(line) &&
               (is_sokoban_row(line) ||
                without_end(line).find_first_not_of(row_characters) == std::string_view::npos);
    }

    /// Where the last lines of text start that stand together above a line.
    std::size_t paragraph_above(std::size_t line, std::size_t least) const {
        while (line > least && is_blank_line(lines_[line - 1])) --line;
        while (line > least && !is_blank_line(lines_[line - 1])) --line;
        return line;
    }

    /// The paragraph that starts with a field belongs to the board above, and so does one that touches only
    /// that.
    std::size_t end_of_fields(std::size_t end, std::size_t next) const {
        std::size_t first = end;
        while (first < next && is_blank_line(lines_[first])) ++first;
        std::size_t last = first;
        while (last < next && !is_blank_line(lines_[last])) ++last;
        if (first == end && (last < next || next == lines_.size()) && paragraph_above(next, end) != end)
            return last;
        const auto is_field = [](std::string_view line) {
            return !trimmed(line).starts_with(';') && line.find(':') != std::string_view::npos;
        };
        if (first == last || !is_field(lines_[first])) return end;
        while (!is_field(lines_[last - 1]) && last == next) next = --last;
        return last;
    }

    std::optional<SokobanBoard::Field> find_field(std::size_t first, std::size_t end,
                                                  std::string_view key) const {
        for (; first < end; ++first) {
            if (auto field = field_in(lines_[first], key)) return field;
        }
        return std::nullopt;
    }

    /// A line or two above a board name it. More above the first are about the whole collection.
    std::optional<SokobanBoard::Field> plain_title(std::size_t lead, std::size_t first,
                                                   bool is_first_board) const {
        std::size_t end = lead;
        while (end < first && !is_blank_line(lines_[end])) ++end;
        if (end == lead || (is_first_board && end - lead > 2 && end < first)) return std::nullopt;
        std::optional<SokobanBoard::Field> title =
            field_in(lines_[is_first_board && end - lead > 2 ? end - 1 : lead], "");
        return title->value.empty() || title->value.find(':') != std::string_view::npos ? std::nullopt
                                                                                        : title;
    }

    std::size_t first_line_of(const SokobanBoard& board, std::size_t lead, std::size_t first) const {
        for (; lead < first; ++lead) {
            if (board.title && board.title->line.data() == lines_[lead].data()) return lead;
        }
        return first;
    }

    SokobanBoard board_in(std::size_t first, std::size_t end) const {
        SokobanBoard board{.board = spanning(lines_[first], without_end(lines_[end - 1]))};
        for (; first < end; ++first) {
            std::string_view line = without_end(lines_[first]);
            if (line.ends_with('|')) line.remove_suffix(1);
            for (const std::string_view row : split(line, '|')) board.rows.push_back(row);
        }
        return board;
    }

    Lines lines_;
    /// Of each board, its first line and the one after its last.
    std::vector<std::pair<std::size_t, std::size_t>> spans_;
};

}  // namespace

std::vector<SokobanBoard> boards_in(std::string_view text) {
    return CollectionReader(text).run();
}

bool is_sokoban_row(std::string_view line) {
    line = without_end(line);
    const std::string_view inner = trimmed(line);
    if (inner.size() > 2 && inner.starts_with('#') && inner.ends_with('#')) {
        // A heading between number signs is mostly letters.
        const auto is_foreign = [](char c) { return row_characters.find(c) == std::string_view::npos; };
        if (std::count_if(inner.begin(), inner.end(), is_foreign) <= 2) return true;
    }
    // "#12" is a title.
    const bool ends_in_a_number = !line.empty() && line.back() >= '0' && line.back() <= '9';
    return line.find_first_not_of(row_characters) == std::string_view::npos &&
           line.find('#') != std::string_view::npos && !ends_in_a_number;
}

std::optional<std::string> expand_runs(std::string_view row, std::size_t most) {
    struct Group {
        std::size_t start;
        std::size_t times;
    };
    std::string result;
    std::vector<Group> open;
    std::size_t number = 0;
    for (const char c : row) {
        if (c >= '0' && c <= '9') {
            number = std::min(most + 1, number * 10 + static_cast<std::size_t>(c - '0'));
            continue;
        }
        Group repeated{result.size(), std::max<std::size_t>(1, std::exchange(number, 0))};
        if (c == '(') {
            open.push_back(repeated);
            continue;
        }
        if (c == ')' && open.empty()) return std::nullopt;
        if (c == ')') {
            repeated = open.back();
            open.pop_back();
        } else {
            result += c;
        }
        const std::string part = result.substr(repeated.start);
        if (repeated.start + part.size() * repeated.times > most) return std::nullopt;
        for (; repeated.times > 1 && !part.empty(); --repeated.times) result += part;
    }
    return open.empty() && number == 0 ? std::optional(result) : std::nullopt;
}

std::string with_runs(std::string_view row) {
    std::string result;
    while (!row.empty()) {
        const std::size_t length = std::min(row.find_first_not_of(row.front()), row.size());
        result += length > 2 ? fmt::format("{}{}", length, row.front()) : std::string(length, row.front());
        row.remove_prefix(length);
    }
    return result;
}

}  // namespace ludolog::puzzlescript
