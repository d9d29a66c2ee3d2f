#include "domain/games/puzzlescript/language/letters.hpp"

#include <array>

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Where the small letter is the next character, capitals and small letters alternate.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t first_small;
};

constexpr std::array<Capitals, 29> capitals{
    {{0xC0, 0xD6, 0xE0},      {0xD8, 0xDE, 0xF8},     {0x100, 0x12E, 0x101},    {0x132, 0x136, 0x133},
     {0x139, 0x147, 0x13A},   {0x14A, 0x176, 0x14B},  {0x178, 0x178, 0xFF},     {0x179, 0x17D, 0x17A},
     {0x1CD, 0x1DB, 0x1CE},   {0x1DE, 0x1EE, 0x1DF},  {0x1F8, 0x21E, 0x1F9},    {0x386, 0x386, 0x3AC},
     {0x388, 0x38A, 0x3AD},   {0x38C, 0x38C, 0x3CC},  {0x38E, 0x38F, 0x3CD},    {0x391, 0x3AB, 0x3B1},
     {0x400, 0x40F, 0x450},   {0x410, 0x42F, 0x430},  {0x460, 0x480, 0x461},    {0x48A, 0x4BE, 0x48B},
     {0x4D0, 0x52E, 0x4D1},   {0x531, 0x556, 0x561},  {0x1E00, 0x1E94, 0x1E01}, {0x1EA0, 0x1EFE, 0x1EA1},
     {0x2126, 0x2126, 0x3C9}, {0x212B, 0x212B, 0xE5}, {0x2160, 0x216F, 0x2170}, {0x24B6, 0x24CF, 0x24D0},
     {0xFF21, 0xFF3A, 0xFF41}}};

}  // namespace

char32_t folded(char32_t character) {
    if (character < 0x80) return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    for (const auto [first, last, first_small] : capitals) {
        if (character >= first && character <= last &&
            (first_small != first + 1 || (character - first) % 2 == 0))
            return character - first + first_small;
    }
    return character;
}

std::string folded(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
            result += static_cast<char>(folded(byte));
            text.remove_prefix(1);
        } else {
            append_character(result, folded(take_character(text).value_or(U'\uFFFD')));
        }
    }
    return result;
}

bool is_space(char32_t character) {
    if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
    return (character >= 0x2000 && character <= 0x200A) ||
           std::u32string_view(U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF").find(character) !=
               std::u32string_view::npos;
}

bool is_name_character(char32_t character) {
    if (character >= 0x80) return !is_space(character);
    return (folded(character) >= 'a' && folded(character) <= 'z') || (character >= '0' && character <= '9') ||
           character == '_';
}

std::string spelt(char32_t character) {
    std::string text;
    append_character(text, character);
    return text;
}

}  // namespace ludolog::puzzlescript
