#include "domain/scene/text_layout.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

std::string shortened(const std::string& line, double width, const MeasureText& measure) {
    if (measure(line) <= width + 0.5) return line;
    std::vector<std::size_t> ends;
    for (std::string_view rest = line; !rest.empty(); take_character(rest))
        ends.push_back(line.size() - rest.size());
    const auto fits = [&](std::size_t end) { return measure(line.substr(0, end) + "…") <= width; };
    const auto too_long = std::partition_point(ends.begin(), ends.end(), fits);
    return too_long == ends.begin() ? std::string() : line.substr(0, *std::prev(too_long)) + "…";
}

std::size_t lines_in_box(const Text& text) {
    return static_cast<std::size_t>(std::max(1.0, text.box.height / (text.style.size * line_spacing) + 0.01));
}

}  // namespace

double room_for(std::string_view text) {
    double ems = 0;
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or(U'?');
        const auto is_among = [&](std::u32string_view some) { return some.find(character) != some.npos; };
        if (is_among(U" .,:;!'()fijlrtIł")) {
            ems += 0.4;
        } else if (is_among(U"mwMW…%œŒ")) {
            ems += 1;
        } else {
            ems += character >= U'A' && character <= U'Z' ? 0.78 : 0.64;
        }
    }
    return ems;
}

std::vector<std::string> wrap_text(std::string_view text, double width, const MeasureText& measure) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        // A cell, "(4, 12)", stays in one piece.
        const bool is_cell = text.starts_with('(') && text.substr(0, text.find(' ')).ends_with(',');
        const std::string_view word = text.substr(0, text.find(' ', is_cell ? text.find(' ') + 1 : 0));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (!lines.empty() && measure(fmt::format("{} {}", lines.back(), word)) <= width) {
            lines.back() += fmt::format(" {}", word);
        } else {
            lines.emplace_back(word);
        }
    }
    return lines;
}

std::vector<TextLine> lay_out(const Text& text, const MeasureText& measure) {
    // Where the baseline lies below the middle of a line, in ems, so that capitals look centred.
    constexpr double baseline_drop = 0.36;
    const Box& box = text.box;
    const double pitch = text.style.size * line_spacing;
    std::vector<std::string> lines{printable(text.text)};
    double middle = box.centre().y;
    if (text.style.wrapped) {
        lines = wrap_text(printable(text.text), box.width, measure);
        middle = box.y + pitch / 2;
        const std::size_t room = lines_in_box(text);
        if (lines.size() > room) {
            lines[room - 1] += fmt::format(" {}", lines[room]);
            lines.resize(room);
        }
    }
    std::vector<TextLine> placed;
    for (const std::string& whole : lines) {
        std::string line = shortened(whole, box.width, measure);
        double x = box.x;
        if (text.style.align != Align::Left) {
            x += (box.width - measure(line)) / (text.style.align == Align::Centre ? 2 : 1);
        }
        placed.push_back({std::move(line), {x, middle + text.style.size * baseline_drop}});
        middle += pitch;
    }
    return placed;
}

bool fits_its_box(const Text& text, const MeasureText& measure) {
    const auto fits = [&](const std::string& line) { return measure(line) <= text.box.width + 0.5; };
    if (!text.style.wrapped) return fits(printable(text.text));
    const std::vector<std::string> lines = wrap_text(printable(text.text), text.box.width, measure);
    return lines.size() <= lines_in_box(text) && std::all_of(lines.begin(), lines.end(), fits);
}

Text shrunk_to_fit(const Text& text,
                   const std::function<double(const std::string&, const TextStyle&)>& measure) {
    Text smaller = text;
    for (int twelfths = 12; twelfths >= 8 && text.style.align == Align::Centre; --twelfths) {
        smaller.style.size = text.style.size * (twelfths / 12.0);
        if (fits_its_box(smaller, [&](const std::string& line) { return measure(line, smaller.style); }))
            return smaller;
    }
    return text;
}

}  // namespace ludolog
