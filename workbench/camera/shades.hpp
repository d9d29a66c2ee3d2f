#pragma once

#include <array>
#include <optional>

#include "domain/games/magnets/level.hpp"
#include "domain/scene/scene.hpp"

namespace ludolog::camera {

using magnets::Magnet;

/// A colour apart from its brightness: its direction is the hue, and its length the saturation.
Point chroma_of(double red, double green, double blue);

/// What each colour of magnet looks like in white light, beside a white board.
class Shades {
public:
    /// Those of ordinary office magnets.
    Shades();
    /// Refuses a shade that is too grey, or that could not be told from another. In the order of Magnet.
    static Result<Shades> of(const std::array<Colour, 4>& colours);

    Colour operator[](Magnet magnet) const { return colours_.at(static_cast<std::size_t>(magnet)); }
    Outcome teach(Magnet magnet, Colour shade);

    struct Match {
        Magnet magnet = Magnet::Red;
        /// The saturation, as a share of that colour's own.
        double strength = 0;
    };
    /// The colour nearest in hue, unless it looks like skin, or the cosine of the angle to each is too small.
    std::optional<Match> match(Point chroma, double near_enough = 0.85) const;

    bool operator==(const Shades&) const = default;

private:
    explicit Shades(const std::array<Colour, 4>& colours);

    std::array<Colour, 4> colours_{};
    /// Each shade's chroma, as a direction and a length.
    std::array<Point, 4> hues_{};
    std::array<double, 4> saturations_{};
};

}  // namespace ludolog::camera
