#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/scene/scene.hpp"

namespace ludolog {

/// The distance between wrapped lines, in ems.
constexpr double line_spacing = 1.4;

/// The width of a string in the painter's font.
using MeasureText = std::function<double(const std::string&)>;

struct TextLine {
    std::string text;
    /// The left end of the baseline.
    Point origin;
};

/// In ems, and enough in any usual sans-serif font that is not bold. For a box that must fit its text before
/// a painter has measured it.
double room_for(std::string_view text);

/// Breaks text at spaces into lines of at most `width`. A word that is longer gets a line of its own.
std::vector<std::string> wrap_text(std::string_view text, double width, const MeasureText& measure);

/// Breaks, shortens and aligns a text, the same way for every painter.
std::vector<TextLine> lay_out(const Text& text, const MeasureText& measure);

/// Whether `lay_out` shortens nothing.
bool fits_its_box(const Text& text, const MeasureText& measure);

/// Centred text is a label on a card or a button, whose box was chosen for English. It is given smaller
/// letters, down to two thirds, if it then fits.
Text shrunk_to_fit(const Text& text,
                   const std::function<double(const std::string&, const TextStyle&)>& measure);

}  // namespace ludolog
