#pragma once

#include <optional>

#include "workbench/camera/board_map.hpp"

namespace ludolog::camera {

/// A level or upright edge of the projector's picture. Going along it, the brighter side is on the right.
struct Edge {
    Point from;
    Point to;

    Point at(double share) const { return from + (to - from) * share; }
};

/// The picture's border, clockwise from the top.
constexpr std::array<Edge, 4> border{
    {{{0, 0}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {0, 1}}, {{0, 1}, {0, 0}}}};

/// From 0 to 1. Red is left out, since a chevron is as red as the white around it. Beyond the frame,
/// its outermost pixels go on.
double brightness_at(const Image& frame, Pixel at);

/// Looks for an edge up to `reach` pixels from where the map puts the point `share` along it.
/// Its contrast is the share of the light that is gone on its darker side.
std::optional<Sighting> sight(const Image& frame, const BoardMap& map, const Edge& edge, double share,
                              double reach, double least_contrast = 0);

}  // namespace ludolog::camera
