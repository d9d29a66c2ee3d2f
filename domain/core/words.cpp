#include "domain/core/words.hpp"

#include <algorithm>
#include <limits>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

[[noreturn]] void reject(std::string_view what, std::string_view found) {
    throw BadWords(cat("Expected ", what, ", not ", in_quotes(found), "."));
}

/// Also as part of a cell that was copied from a message or a file: (3, 4) or [3, 4].
std::optional<std::int64_t> number_in(std::string_view word) {
    if (word.starts_with('(') || word.starts_with('[')) word.remove_prefix(1);
    if (word.ends_with(',') || word.ends_with(')') || word.ends_with(']')) word.remove_suffix(1);
    return parse_whole_number(word);
}

}  // namespace

Words::Words(std::string_view line) : rest_(trimmed(line)) {
    if (!at_end()) verb_ = lower_case(take("a command"));
    spelling_ = verb_;
}

std::string_view Words::peek() const {
    const auto* const end =
        std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == ' ' || c == '\t'; });
    return rest_.substr(0, static_cast<std::size_t>(end - rest_.begin()));
}

std::string_view Words::take(std::string_view what) {
    if (at_end()) throw BadWords(cat("Expected ", what, "."));
    const std::string_view next = peek();
    rest_ = trimmed(rest_.substr(next.size()));
    return next;
}

bool Words::number_is_next() const {
    return number_in(peek()).has_value();
}

std::string Words::word(std::string_view what) {
    std::string next = lower_case(take(what));
    (spelling_ += ' ') += next;
    return next;
}

int Words::number(std::string_view what) {
    const std::string_view next = take(what);
    const auto parsed = number_in(next);
    if (!parsed || *parsed < std::numeric_limits<int>::min() || *parsed > std::numeric_limits<int>::max()) {
        reject(what, next);
    }
    (spelling_ += ' ') += std::to_string(*parsed);
    return static_cast<int>(*parsed);
}

int Words::number(std::string_view what, int least, int most) {
    const int parsed = number(what);
    if (parsed < least || parsed > most) reject(cat(what, " from ", least, " to ", most), cat(parsed));
    return parsed;
}

bool Words::flag() {
    const std::string next = word("true or false");
    const auto parsed = parse_switch(next);
    if (!parsed) reject("true or false", next);
    return *parsed;
}

Cell Words::cell() {
    const int x = number("a column number");
    return {x, number("a row number")};
}

std::vector<Cell> Words::cells() {
    std::vector<Cell> result{cell()};
    while (number_is_next()) result.push_back(cell());
    return result;
}

std::size_t Words::choice(std::initializer_list<std::string_view> choices) {
    const std::string given = lower_case(peek());
    std::size_t position = 0;
    for (const std::string_view candidate : choices) {
        if (candidate == given) {
            word(candidate);
            return position;
        }
        ++position;
    }
    const std::string what = listed({choices.begin(), choices.end()}, "or");
    reject(what, take(what));
}

std::string Words::rest() {
    std::string text(rest_);
    if (!at_end()) spelling_ += cat(" ", text);
    rest_ = {};
    return text;
}

const std::string& Words::finish() const {
    if (!at_end()) throw BadWords(cat("Unexpected ", in_quotes(rest_), " at the end."));
    return spelling_;
}

}  // namespace ludolog
