#pragma once

#include "domain/games/onetouch/line.hpp"

namespace ludolog::onetouch {

/// What Euler's theorem asks about the edges that a line has yet to draw.
struct Survey {
    explicit Survey(const Line& line);

    /// Where an odd number of them meet. A line passes through a point on two, so it must end in these.
    std::vector<PointId> odd_points;
    /// The points that they join up, the part with the most points first. A point without any is in none.
    std::vector<std::vector<PointId>> parts;

    bool can_be_drawn() const { return parts.size() <= 1 && odd_points.size() <= 2; }
    /// The fewest lines that draw them all.
    std::size_t lines_needed() const;
    /// For each part, how many of the odd points it has.
    std::vector<std::size_t> odd_counts() const;
    /// Where a line that draws them all can begin.
    std::vector<PointId> starts() const;
};

/// The points of a line over all the edges left in the part of `start`, where such a line must be able to
/// begin.
std::vector<PointId> euler_trail(const Line& line, PointId start);

/// The points to go to, in order, to win from here. Otherwise it says why there is no way.
Result<std::vector<PointId>> finish(const Line& line);

/// One sentence for each reason why a figure cannot be drawn, with the points to blame.
Diagnostics obstacles(const Level& level, const Survey& survey);

}  // namespace ludolog::onetouch
