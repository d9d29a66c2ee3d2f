#include "domain/games/onetouch/legibility.hpp"

#include <cstdlib>

namespace ludolog::onetouch {
namespace {

/// In thousandths.
constexpr int tangent_of_28_degrees = 532;
constexpr int tangent_of_40_degrees = 840;

struct Arrow {
    Arrow(Cell from, Cell to) : x(to.x - from.x), y(to.y - from.y) {}

    std::int64_t along(Arrow other) const { return x * other.x + y * other.y; }
    std::int64_t across(Arrow other) const { return x * other.y - y * other.x; }

    std::int64_t x;
    std::int64_t y;
};

bool parts_ends_of(const std::vector<Cell>& points, Edge edge, Edge other) {
    const Cell from = points[edge.from];
    const Arrow way(from, points[edge.to]);
    return way.across({from, points[other.from]}) * way.across({from, points[other.to]}) < 0;
}

}  // namespace

std::int64_t squared_distance(Cell a, Cell b) {
    return Arrow(a, b).along({a, b});
}

bool are_well_apart(const std::vector<Cell>& points) {
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (squared_distance(points[a], points[b]) < std::int64_t{least_gap} * least_gap) return false;
        }
    }
    return true;
}

bool is_clear_of_other_points(const std::vector<Cell>& points, Edge edge, int clearance) {
    const Arrow way(points[edge.from], points[edge.to]);
    const std::int64_t squared_length = way.along(way);
    for (PointId point = 0; point < points.size(); ++point) {
        const Arrow to_point(points[edge.from], points[point]);
        // Beyond either end, the gap between points is clearance enough.
        if (way.along(to_point) <= 0 || way.along(to_point) >= squared_length) continue;
        const std::int64_t aside = way.across(to_point);
        if (aside * aside < squared_length * clearance * clearance) return false;
    }
    return true;
}

bool cross(const std::vector<Cell>& points, Edge a, Edge b) {
    return parts_ends_of(points, a, b) && parts_ends_of(points, b, a);
}

bool meet_narrowly(const std::vector<Cell>& points, Edge a, Edge b) {
    if (b.touches(a.from) || b.touches(a.to)) {
        const PointId corner = b.touches(a.from) ? a.from : a.to;
        const Arrow first(points[corner], points[a.other_end(corner)]);
        const Arrow second(points[corner], points[b.other_end(corner)]);
        return 1000 * std::abs(first.across(second)) < tangent_of_28_degrees * first.along(second);
    }
    const Arrow first(points[a.from], points[a.to]);
    const Arrow second(points[b.from], points[b.to]);
    return cross(points, a, b) &&
           1000 * std::abs(first.across(second)) < tangent_of_40_degrees * std::abs(first.along(second));
}

}  // namespace ludolog::onetouch
