#include "domain/games/puzzlescript/language/outline.hpp"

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
    }

private:
    std::string_view line() const {
        return text_.substr(scanner_.line_start(), scanner_.line_limit() - scanner_.line_start());
    }

    void read_line() {
        if (scanner_.at_line_end()) {
            const std::optional<std::string_view> directive =
                scanner_.starts_in_a_comment() || scanner_.open_comment() ? std::nullopt
                                                                          : directive_in(line());
            if (directive) next_.directives.push_back({line(), *directive});
            is_open_ = is_open_ && !scanner_.is_blank();
        } else if (is_message(scanner_.ahead())) {
            scanner_.take(message_word.size());
            next_.messages.push_back({line(), scanner_.take_rest().spelling});
            is_open_ = false;
        } else if (!is_divider(scanner_.ahead())) {
            if (!std::exchange(is_open_, true)) {
                block_start_ = block_end_;
                outline_.boards.push_back(std::move(next_));
            }
            next_ = {};
            outline_.boards.back().rows.push_back({line(), scanner_.take_up_to_comment().spelling});
            extend_board();
        }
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
    std::size_t block_start_ = 0;
    std::size_t block_end_ = 0;
};

}  // namespace

std::optional<std::string_view> directive_in(std::string_view line) {
    constexpr std::string_view word = "ludolog ";
    line = trimmed(line);
    if (!line.starts_with('(') || !line.ends_with(')')) return std::nullopt;
    line = trimmed(line.substr(1, line.size() - 2));
    if (!same_ignoring_case(line.substr(0, word.size()), word)) return std::nullopt;
    return trimmed(line.substr(word.size()));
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
