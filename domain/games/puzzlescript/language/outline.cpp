#include "domain/games/puzzlescript/language/outline.hpp"

#include <algorithm>
#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/parser.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::string_view message_word = "message";

bool is_message(std::string_view line) {
    return same_ignoring_case(line.substr(0, message_word.size()), message_word);
}

bool is_divider(std::string_view line) {
    return line.find_first_not_of("= \t\r") == std::string_view::npos;
}

class LevelsReader {
public:
    LevelsReader(std::string_view text, Outline& outline) : text_(text), scanner_(text), outline_(outline) {}

    void run() {
        while (scanner_.next_line()) {
            const bool belongs_to_board =
                scanner_.starts_in_a_comment() && scanner_.line_start() == block_end_ && is_open_;
            if (belongs_to_board) extend_board();
            read_line();
        }
        outline_.closing = std::move(next_.messages);
        if (!outline_.boards.empty()) misplace_waiting_directives();
    }

private:
    std::string_view line() const {
        return text_.substr(scanner_.line_start(), scanner_.line_limit() - scanner_.line_start());
    }

    void read_line() {
        if (scanner_.at_line_end()) {
            take_directives(scanner_.line_limit(), next_.directives);
            is_open_ = is_open_ && !scanner_.is_blank();
        } else if (is_message(scanner_.ahead())) {
            take_directives(scanner_.offset(), next_.directives);
            scanner_.take(message_word.size());
            next_.messages.push_back({line(), scanner_.take_rest().spelling});
            is_open_ = false;
        } else if (!is_divider(scanner_.ahead())) {
            if (!std::exchange(is_open_, true)) {
                block_start_ = block_end_;
                if (next_.directives.empty()) next_.top = line();
                outline_.boards.push_back(std::move(next_));
            } else {
                misplace_waiting_directives();
            }
            take_directives(scanner_.line_limit(), outline_.boards.back().misplaced);
            next_ = {};
            outline_.boards.back().rows.push_back({line(), scanner_.take_up_to_comment().spelling});
            extend_board();
        }
    }

    void take_directives(std::size_t limit, std::vector<Outline::Line>& into) {
        after_comments_ = std::max(after_comments_, scanner_.line_start());
        for (std::string_view comment; !(comment = take_comment(text_, after_comments_, limit)).empty();) {
            const std::optional<std::string_view> directive = directive_in(comment);
            if (!directive) continue;
            if (next_.directives.empty()) next_.top = line();
            into.push_back({trimmed(line()) == comment ? line() : comment, *directive});
        }
    }

    void misplace_waiting_directives() {
        std::vector<Outline::Line>& misplaced = outline_.boards.back().misplaced;
        misplaced.insert(misplaced.end(), next_.directives.begin(), next_.directives.end());
    }

    void extend_board() {
        block_end_ = scanner_.line_limit();
        outline_.boards.back().block = text_.substr(block_start_, block_end_ - block_start_);
    }

    std::string_view text_;
    Scanner scanner_;
    Outline& outline_;
    Outline::Board next_;
    /// The next row would be part of the last board.
    bool is_open_ = false;
    std::size_t after_comments_ = 0;
    std::size_t block_start_ = 0;
    std::size_t block_end_ = 0;
};

}  // namespace

std::string_view take_comment(std::string_view text, std::size_t& at, std::size_t limit) {
    const std::size_t start = text.substr(0, limit).find('(', at);
    if (start == std::string_view::npos) return {};
    at = start;
    for (int depth = 0; at < text.size() && (depth > 0 || at == start); ++at) {
        if (text[at] == '(') ++depth;
        if (text[at] == ')') --depth;
    }
    return text.substr(start, at - start);
}

std::optional<std::string_view> directive_in(std::string_view comment) {
    constexpr std::string_view word = "ludolog";
    if (!comment.ends_with(')')) return std::nullopt;
    const std::string_view inner = trimmed(comment.substr(1, comment.size() - 2));
    const std::size_t gap = inner.find_first_of(" \t\r\n:");
    if (gap == std::string_view::npos || !same_ignoring_case(inner.substr(0, gap), word)) return std::nullopt;
    return trimmed(inner.substr(gap + 1));
}

Outline outline_of(std::string_view text) {
    Report unheard({});
    unheard.close();
    const auto heading = parse(text, unheard).levels_heading;
    if (!heading) return {text};
    auto [start, end] = *heading;
    if (const std::size_t next = text.find('\n', end); next != std::string_view::npos) {
        const std::string_view below = trimmed(text.substr(end, next - end));
        if (!below.empty() && is_divider(below)) end = next + 1;
    }
    Outline outline{text.substr(0, start), text.substr(start, end - start)};
    LevelsReader(text.substr(end), outline).run();
    return outline;
}

bool runs_on_from_above(std::string_view block) {
    for (Scanner scanner(block); scanner.next_line();) {
        if (scanner.at_line_end() ? scanner.is_blank() : is_message(scanner.ahead())) return false;
        if (!is_divider(scanner.ahead())) return true;
    }
    return false;
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size() + 1);
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.ends_with('\r')) line.remove_suffix(1);
        plain.append(line) += '\n';
    }
    return plain;
}

}  // namespace ludolog::puzzlescript
