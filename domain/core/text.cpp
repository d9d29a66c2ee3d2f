#include "domain/core/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

namespace ludolog {
namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// How many bytes at the start need no second look: printable ASCII, and the box-drawing characters.
std::size_t plain_length(std::string_view text) {
    std::size_t at = 0;
    for (;;) {
        while (at < text.size() && text[at] >= ' ' && text[at] <= '~') ++at;
        if (at + 2 >= text.size() || text[at] != '\xE2' ||
            (text[at + 1] != '\x94' && text[at + 1] != '\x95') || !is_continuation(text[at + 2]))
            return at;
        at += 3;
    }
}

bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 == items.size() ? cat(" ", conjunction, " ") : ", ";
        text += items[i];
    }
    return text;
}

std::string in_quotes(std::string_view text) {
    constexpr int longest = 60;
    std::string_view rest = text;
    for (int i = 0; i < longest && !rest.empty(); ++i) take_character(rest);
    return cat("\"", printable(text.substr(0, text.size() - rest.size())), rest.empty() ? "" : "…", "\"");
}

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string result;
    for (;;) {
        const std::size_t plain = plain_length(text);
        result += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) return result;
        const char32_t character = take_character(text).value_or(U'\uFFFD');
        if (!is_control(character)) {
            append_character(result, character);
            continue;
        }
        result += "\\u";
        for (int shift = 12; shift >= 0; shift -= 4) result += digits[(character >> shift) & 15U];
    }
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lower);
    return result;
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower(x) == lower(y); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::optional<std::int64_t> parse_whole_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    const std::size_t point = text.find('.');
    const bool is_whole =
        point == std::string_view::npos || text.find_first_not_of('0', point + 1) == std::string_view::npos;
    return is_whole ? parse_integer(text.substr(0, point)) : std::nullopt;
}

std::optional<bool> parse_switch(std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "off" || word == "no" || word == "0") return false;
    return std::nullopt;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word) return {};
    std::size_t least = word.size() / 3 + 2;
    std::string best;
    for (const std::string& candidate : known) {
        if (const std::size_t distance = edit_distance(word, candidate); distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best.empty() ? best : cat(" Did you mean ", in_quotes(best), "?");
}

std::string no_such(std::string_view kind, std::string_view word, const std::vector<std::string>& known) {
    return cat("There is no ", kind, " ", in_quotes(word), ", only ", listed(known, "and"), ".",
               suggestion(word, known));
}

std::optional<char32_t> take_character(std::string_view& text) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xC0 || lead > 0xF4) return std::nullopt;
    const std::size_t more = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (text.size() < more) return std::nullopt;
    char32_t character = lead & (0x3FU >> more);
    for (const char byte : text.substr(0, more)) {
        if (!is_continuation(byte)) return std::nullopt;
        character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[more] || character > 0x10FFFF || surrogate) return std::nullopt;
    text.remove_prefix(more);
    return character;
}

std::string_view take_glyph(std::string_view& text) {
    const std::string_view before = text;
    take_character(text);
    return before.substr(0, before.size() - text.size());
}

bool is_control(char32_t character) {
    const bool reorders_text =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned more = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(0xFF80U >> more | character >> (6 * more));
    while (more-- > 0) text += static_cast<char>(0x80U | (character >> (6 * more) & 0x3FU));
}

bool is_utf8(std::string_view text) {
    for (;;) {
        text.remove_prefix(plain_length(text));
        if (text.empty()) return true;
        if (!take_character(text)) return false;
    }
}

int count_characters(std::string_view text) {
    return static_cast<int>(
        std::count_if(text.begin(), text.end(), [](char c) { return !is_continuation(c); }));
}

}  // namespace ludolog
