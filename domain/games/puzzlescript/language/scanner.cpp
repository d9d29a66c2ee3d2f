#include "domain/games/puzzlescript/language/scanner.hpp"

#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"

namespace ludolog::puzzlescript {

std::string Token::quoted() const {
    return in_quotes(spelling);
}

bool Scanner::next_line() {
    if (line_ > 0) {
        while (!at_line_end()) {
            while (at_ < line_end_ && text_[at_] != '(') ++at_;
        }
        at_ = line_limit();
    }
    if (at_ == text_.size()) return false;
    ++line_;
    line_start_ = at_;
    line_end_ = std::min(text_.find('\n', at_), text_.size());
    starts_in_a_comment_ = depth_ > 0;
    return true;
}

std::optional<std::size_t> Scanner::open_comment() const {
    return depth_ > 0 ? std::optional(comment_start_) : std::nullopt;
}

char32_t Scanner::peek() const {
    if (at_ == line_end_) return 0;
    if (const auto byte = static_cast<unsigned char>(text_[at_]); byte < 0x80) return byte;
    std::string_view rest = ahead();
    return ludolog::take_character(rest).value_or(U'\uFFFD');
}

void Scanner::advance() {
    std::string_view rest = ahead();
    at_ += static_cast<unsigned char>(rest.front()) < 0x80 ? 1 : take_glyph(rest).size();
}

void Scanner::skip_spaces() {
    while (at_ < line_end_ && is_space(peek())) advance();
}

void Scanner::skip_comment() {
    const std::size_t start = at_;
    if (depth_ == 0) comment_start_ = at_;
    last_comment_line_ = line_;
    do {
        if (text_[at_] == '(') ++depth_;
        if (text_[at_] == ')') --depth_;
    } while (++at_ < line_end_ && depth_ > 0);
    if (highlights_ != nullptr) highlights_->push_back({start, at_ - start, Highlight::Kind::Comment});
}

bool Scanner::at_line_end() {
    for (skip_spaces(); at_ < line_end_; skip_spaces()) {
        if (depth_ > 0 || text_[at_] == '(') {
            skip_comment();
        } else if (text_[at_] == ')') {
            strays_.push_back(at_++);
        } else {
            return false;
        }
    }
    return true;
}

bool Scanner::at_comment_or_line_end() {
    skip_spaces();
    return at_ == line_end_ || text_[at_] == '(';
}

bool Scanner::is_blank() const {
    std::string_view line = text_.substr(line_start_, line_end_ - line_start_);
    if (line.ends_with('\r')) line.remove_suffix(1);
    return depth_ == 0 && !line.ends_with(')');
}

Token Scanner::token_from(std::size_t start) const {
    const std::string_view spelling = text_.substr(start, at_ - start);
    return {spelling, folded(spelling), start};
}

Token Scanner::take(std::size_t bytes) {
    return token_from(std::exchange(at_, std::min(at_ + bytes, line_end_)));
}

Token Scanner::take_character() {
    const std::size_t start = at_;
    if (at_ < line_end_) advance();
    return token_from(start);
}

Token Scanner::take_name() {
    return take_while(is_name_character);
}

Token Scanner::take_word() {
    return take_while([](char32_t each) { return !is_space(each) && each != '(' && each != ')'; });
}

Token Scanner::take_trimmed(bool stops_at_comment) {
    skip_spaces();
    const std::size_t start = at_;
    std::size_t end = at_;
    while (at_ < line_end_ && (!stops_at_comment || text_[at_] != '(')) {
        const bool is_text = !is_space(peek());
        advance();
        if (is_text) end = at_;
    }
    at_ = end;
    return token_from(start);
}

Token Scanner::take_up_to_comment() {
    return take_trimmed(true);
}

Token Scanner::take_rest() {
    return take_trimmed(false);
}

void Scanner::highlight(const Token& token, Highlight::Kind kind) const {
    if (highlights_ != nullptr) highlights_->push_back({token.offset, token.spelling.size(), kind});
}

}  // namespace ludolog::puzzlescript
