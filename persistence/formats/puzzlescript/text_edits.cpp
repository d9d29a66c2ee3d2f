#include "persistence/formats/puzzlescript/text_edits.hpp"

#include "domain/core/text.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog::puzzlescript {

void TextEdits::replace(std::string_view part, std::string_view with) {
    replace_exactly(part, with_line_ends(with, line_end_in(text_)));
}

void TextEdits::replace_exactly(std::string_view part, std::string with) {
    edits_.push_back({offset_in(text_, part), part.size(), std::move(with)});
}

void TextEdits::add_lines_after(std::string_view line, std::string_view lines) {
    if (lines.empty()) return;
    insert_after(line, line.ends_with('\n') ? std::string(lines)
                                            : fmt::format("\n{}", lines.substr(0, lines.size() - 1)));
}

std::string TextEdits::result() const {
    std::vector<Edit> ordered = edits_;
    std::stable_sort(ordered.begin(), ordered.end(), [](const Edit& a, const Edit& b) {
        return std::pair(a.offset, a.length > 0) < std::pair(b.offset, b.length > 0);
    });
    std::string result;
    std::size_t done = 0;
    for (const Edit& edit : ordered) {
        if (edit.offset > done) result += text_.substr(done, edit.offset - done);
        result += edit.text;
        done = std::max(done, edit.offset + edit.length);
    }
    return result.append(text_.substr(done));
}

Campaign campaign_of(std::string_view text, const std::vector<std::string_view>& blocks) {
    if (blocks.empty()) return {std::string(text)};
    Campaign campaign{std::string(text.substr(0, offset_in(text, blocks.front()))),
                      {},
                      std::string(text.substr(offset_in(text, blocks.back()) + blocks.back().size()))};
    for (const std::string_view block : blocks) campaign.items.push_back(share({.text = std::string(block)}));
    return campaign;
}

Cell place_in_field(const Diagnostic& diagnostic) {
    const std::vector<std::string_view> parts = split(diagnostic.field, '/');
    const auto number = [&](std::size_t index) {
        return index < parts.size() ? static_cast<int>(parse_integer(parts[index]).value_or(0)) : 0;
    };
    return {number(2), number(1)};
}

std::size_t offset_of_character(std::string_view text, std::string_view part, int character) {
    for (; character > 0 && !part.empty(); --character) take_glyph(part);
    return offset_in(text, part);
}

}  // namespace ludolog::puzzlescript
