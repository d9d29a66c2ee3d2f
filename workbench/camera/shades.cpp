#include "workbench/camera/shades.hpp"

#include <cmath>
#include <numbers>

#include "domain/core/message.hpp"

namespace ludolog::camera {
namespace {

// Cosines of the angle between two hues.
constexpr double too_alike = 0.95;
constexpr double like_skin = 0.988;
constexpr double least_saturation = 0.3;
/// Skin, light or dark, lies between red and yellow, and is paler than plastic.
constexpr Point skin_hue{0.914, 0.407};
constexpr double greatest_skin_saturation = 0.45;

double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

double length(Point chroma) {
    return std::sqrt(dot(chroma, chroma));
}

Point chroma_of(Colour colour) {
    return camera::chroma_of(colour.red, colour.green, colour.blue);
}

}  // namespace

Point chroma_of(double red, double green, double blue) {
    return Point{red - (green + blue) / 2, (green - blue) * std::numbers::sqrt3 / 2} *
           (1 / std::max({red, green, blue, 1.0}));
}

Shades::Shades() : Shades({rgb(0xD85050), rgb(0xF0D850), rgb(0x5072C8), rgb(0x52A86A)}) {}

Shades::Shades(const std::array<Colour, 4>& colours) : colours_(colours) {
    for (std::size_t index = 0; index < colours.size(); ++index) {
        saturations_.at(index) = length(chroma_of(colours.at(index)));
        hues_.at(index) =
            chroma_of(colours.at(index)) * (1 / std::max(least_saturation, saturations_.at(index)));
    }
}

Result<Shades> Shades::of(const std::array<Colour, 4>& colours) {
    const Shades shades(colours);
    for (std::size_t index = 0; index < colours.size(); ++index) {
        if (shades.saturations_.at(index) < least_saturation)
            return Refusal{tr(
                "That is too pale or grey to be told from a shadow. Pick the middle of a coloured magnet.")};
        for (std::size_t other = 0; other < index; ++other) {
            if (dot(shades.hues_.at(index), shades.hues_.at(other)) <= too_alike) continue;
            return Refusal{tr("With that shade, {colour} and {other} could not be told apart.",
                              translated(magnets::magnet_names.at(other)),
                              translated(magnets::magnet_names.at(index)))};
        }
    }
    return shades;
}

Outcome Shades::teach(Magnet magnet, Colour shade) {
    std::array<Colour, 4> colours = colours_;
    colours.at(static_cast<std::size_t>(magnet)) = shade;
    const Result<Shades> taught = of(colours);
    if (!taught) return taught.refusal();
    *this = *taught;
    return Done{};
}

std::optional<Shades::Match> Shades::match(Point chroma, double near_enough) const {
    std::size_t nearest = 0;
    for (std::size_t index = 1; index < hues_.size(); ++index) {
        if (dot(chroma, hues_[index]) > dot(chroma, hues_[nearest])) nearest = index;
    }
    const double along = dot(chroma, hues_[nearest]);
    const bool is_skin = dot(chroma, skin_hue) > std::max(along, like_skin * length(chroma)) &&
                         length(chroma) < greatest_skin_saturation;
    if (along <= near_enough * length(chroma) || is_skin) return std::nullopt;
    return Match{static_cast<Magnet>(nearest), along / saturations_[nearest]};
}

}  // namespace ludolog::camera
