#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ludolog {

/// Joins strings, characters and whole numbers into one string.
template <class... Parts>
std::string cat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}

/// "1 pipe", "2 pipes".
template <class Number>
std::string counted(Number count, std::string_view noun) {
    return cat(count, " ", noun, count == 1 ? "" : "s");
}

/// "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);

/// The same for the first `most` of many: "a, b and 7 more".
template <class T>
std::string listed_up_to(std::size_t most, const std::vector<T>& items, const auto& name_of,
                         std::string_view conjunction) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < items.size() && index < most; ++index)
        names.push_back(name_of(items[index]));
    if (items.size() > most) names.push_back(cat(items.size() - most, " more"));
    return listed(names, conjunction);
}

/// A user's text inside a message: in quotes, printable, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// Valid UTF-8 in which control characters are spelt out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
bool same_ignoring_case(std::string_view a, std::string_view b);
std::vector<std::string_view> split(std::string_view text, char separator);

std::optional<std::int64_t> parse_integer(std::string_view text);
/// As people type one: also +2 and 2.0.
std::optional<std::int64_t> parse_whole_number(std::string_view text);
std::optional<bool> parse_switch(std::string_view text);

/// " Did you mean "x"?" for the known word that `word` most likely misspells, or nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

/// "There is no command "x", only a, b and c.", with a suggestion.
std::string no_such(std::string_view kind, std::string_view word, const std::vector<std::string>& known);

/// Removes the first character from `text`. An invalid byte is removed alone and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);
/// The same, as it is spelt.
std::string_view take_glyph(std::string_view& text);
/// Whether a character could steer a terminal, or reorder the text around it.
bool is_control(char32_t character);
void append_character(std::string& text, char32_t character);
bool is_utf8(std::string_view text);
int count_characters(std::string_view text);

}  // namespace ludolog
