#include "persistence/text/text_source.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

constexpr std::size_t most_nodes = 2'500'000;

std::string from_utf16(std::string_view bytes, bool big_endian, Diagnostics& warnings) {
    const auto unit = [&](std::size_t at) {
        const auto byte = [&](std::size_t index) {
            return char32_t{static_cast<unsigned char>(bytes[index])};
        };
        return big_endian ? byte(at) << 8U | byte(at + 1) : byte(at + 1) << 8U | byte(at);
    };
    std::string text;
    bool damaged = bytes.size() % 2 != 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        } else if (character >> 11U == 0x1B) {
            character = U'\uFFFD';
            damaged = true;
        }
        append_character(text, character);
    }
    if (damaged) warnings.push_back(warning("encoding", "The file is UTF-16, but holds half a character."));
    return text;
}

/// Keeps what is UTF-8 already: a title pasted in Windows-1252 often stands beside UTF-8 pipes.
std::string with_windows_1252(std::string_view bytes, Diagnostics& warnings, std::vector<bool>* guessed) {
    constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    std::size_t first = std::string::npos;
    std::vector<bool> lines(2);
    while (!bytes.empty()) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        const auto character = take_character(bytes);
        if (byte == '\n') lines.push_back(false);
        if (!character) lines.back() = true;
        if (!character) first = std::min(first, text.size());
        append_character(text, character ? *character : byte < 0xA0 ? from_0x80[byte - 0x80U] : byte);
    }
    warnings.push_back(warning("encoding", "This is not UTF-8, so it was read as Windows-1252."));
    Excerpt{text}.place(warnings.back(), first);
    if (guessed != nullptr) *guessed = std::move(lines);
    return text;
}

std::vector<Excerpt> lines_where(std::string_view text, std::size_t most, const auto& counts) {
    std::vector<Excerpt> lines;
    // Whoever wants only the first few is recognising a format, and need not look past the longest document.
    const std::size_t last = most == std::string_view::npos ? most : most_nodes;
    for (int number = 1; !text.empty() && lines.size() < most && std::cmp_less_equal(number, last);
         ++number) {
        const std::string_view line = take_line(text);
        if (const std::string_view bare = trimmed(line); !bare.empty() && counts(bare))
            lines.push_back({line, number});
    }
    return lines;
}

}  // namespace

bool looks_like_utf16(std::string_view bytes) {
    // Without a mark, UTF-16 shows in the zero beside its first character, which is ASCII in every format.
    const bool starts_wide = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || starts_wide;
}

std::string decode_text(std::string bytes, Diagnostics& warnings, std::vector<bool>* guessed) {
    if (looks_like_utf16(bytes)) bytes = from_utf16(bytes, bytes[0] == '\xFE' || bytes[0] == 0, warnings);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);

    if (bytes.find('\n') == std::string::npos) std::replace(bytes.begin(), bytes.end(), '\r', '\n');
    if (!is_utf8(bytes)) bytes = with_windows_1252(bytes, warnings, guessed);
    return bytes;
}

bool is_comment_line(std::string_view line) {
    return line.starts_with("//") || line.starts_with('#');
}

bool is_conflict_marker(std::string_view line) {
    return line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>") ||
           line.starts_with("|||||||");
}

std::optional<std::size_t> find_conflict_marker(std::string_view text) {
    constexpr std::string_view opening = "\n<<<<<<<";
    if (text.starts_with(opening.substr(1))) return 0;
    const auto* const found =
        static_cast<const char*>(::memmem(text.data(), text.size(), opening.data(), opening.size()));
    return found == nullptr ? std::nullopt : std::optional(static_cast<std::size_t>(found + 1 - text.data()));
}

void check_node_count(std::string_view text, std::string_view marks, std::string_view nodes) {
    std::size_t count = 0;
    for (std::size_t at = 0; text.size() > most_nodes && at < text.size(); ++at) {
        count += std::find(marks.begin(), marks.end(), text[at]) == marks.end() ? 0U : 1U;
        if (count > most_nodes)
            throw BadInput("too-large", cat("A document may hold about 2.5 million ", nodes, "."), at);
    }
}

void Excerpt::place(Diagnostic& diagnostic, std::size_t offset) const {
    const std::string_view before = text.substr(0, offset);
    diagnostic.line = first_line + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    diagnostic.column = 1 + count_characters(before.substr(before.rfind('\n') + 1));
}

std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::vector<Excerpt> filled_lines(std::string_view text, std::size_t most) {
    return lines_where(text, most, [](std::string_view /*line*/) { return true; });
}

std::vector<Excerpt> level_lines(std::string_view text, std::size_t most) {
    return lines_where(text, most, [](std::string_view line) { return !is_comment_line(line); });
}

}  // namespace ludolog
