#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/diagnostic.hpp"
#include "domain/game/source.hpp"

namespace ludolog::puzzlescript {

struct Token {
    std::string_view spelling{};
    /// In lower case.
    std::string text{};
    /// In bytes.
    std::size_t offset = 0;

    bool empty() const { return spelling.empty(); }
    /// For a message.
    std::string quoted() const;
};

/// Walks through a text line by line, and passes over comments, which may nest and span lines.
class Scanner {
public:
    /// If there are `highlights`, it adds the comments and what it is told to.
    explicit Scanner(std::string_view text, Highlights* highlights = nullptr)
        : text_(text), highlights_(highlights) {}

    /// Passes over what is left of this one. False after the last.
    bool next_line();
    int line() const { return line_; }
    std::size_t offset() const { return at_; }
    std::size_t line_start() const { return line_start_; }
    /// Where the next line starts.
    std::size_t line_limit() const { return std::min(line_end_ + 1, text_.size()); }
    bool starts_in_a_comment() const { return starts_in_a_comment_; }
    bool has_passed_a_comment() const { return last_comment_line_ == line_; }
    /// Where the comment was opened that is still open.
    std::optional<std::size_t> open_comment() const;
    /// The closing brackets that had nothing to close.
    const std::vector<std::size_t>& strays() const { return strays_; }

    /// Passes over spaces and comments.
    bool at_line_end();
    /// Passes over spaces only.
    bool at_comment_or_line_end();
    /// For a line without any code: whether it ends an object or a board. A comment does so only if a space
    /// follows it.
    bool is_blank() const;

    /// The next character, or 0 at the line's end.
    char32_t peek() const;
    /// The line from here on, comments included.
    std::string_view ahead() const { return text_.substr(at_, line_end_ - at_); }
    Token take(std::size_t bytes);
    Token take_character();
    Token take_while(const auto& wanted) {
        const std::size_t start = at_;
        while (at_ < line_end_ && wanted(peek())) advance();
        return token_from(start);
    }
    Token take_name();
    /// Up to a space or a comment.
    Token take_word();
    // These two leave out the spaces at either end.
    Token take_up_to_comment();
    /// Brackets are text here.
    Token take_rest();

    void highlight(const Token& token, Highlight::Kind kind) const;

private:
    void advance();
    void skip_spaces();
    void skip_comment();
    Token token_from(std::size_t start) const;
    Token take_trimmed(bool stops_at_comment);

    std::string_view text_;
    Highlights* highlights_;
    int line_ = 0;
    int last_comment_line_ = 0;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
    std::size_t line_end_ = 0;
    std::size_t depth_ = 0;
    std::size_t comment_start_ = 0;
    bool starts_in_a_comment_ = false;
    std::vector<std::size_t> strays_;
};

}  // namespace ludolog::puzzlescript
