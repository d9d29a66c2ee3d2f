#pragma once

#include "domain/games/onetouch/level.hpp"

// What keeps a generated figure easy to read, all in whole numbers.

namespace ludolog::onetouch {

/// Between two points.
constexpr int least_gap = 235;
/// Between an edge and a point that it does not join.
constexpr int least_clearance = 125;

std::int64_t squared_distance(Cell a, Cell b);
bool are_well_apart(const std::vector<Cell>& points);
bool is_clear_of_other_points(const std::vector<Cell>& points, Edge edge, int clearance = least_clearance);
/// Whether two edges meet away from their ends.
bool cross(const std::vector<Cell>& points, Edge a, Edge b);
/// Whether two edges leave a point less than 28° apart, or cross at less than 40°.
bool meet_narrowly(const std::vector<Cell>& points, Edge a, Edge b);

}  // namespace ludolog::onetouch
