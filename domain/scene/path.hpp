#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "domain/scene/geometry.hpp"

namespace ludolog {

/// An offset of that length, `turns` clockwise from straight up.
Point towards(double turns, double length);

/// An outline of straight lines and cubic curves: the one shape that every painter has to know.
class Path {
public:
    static Path rectangle(const Box& box, double radius = 0);
    static Path circle(Point centre, double radius);
    /// With five points, of which the first lies `towards(turns)`.
    static Path star(Point centre, double radius, double turns = 0);
    static Path line(std::initializer_list<Point> points);
    static Path polygon(std::initializer_list<Point> points);

    Path& move_to(Point point);
    Path& line_to(Point point);
    Path& curve_to(Point first_control, Point second_control, Point end);
    /// A quarter of an ellipse from the current point, bulging towards `corner`.
    Path& bend_to(Point corner, Point end);
    Path& close();
    Path& add(const Path& other);
    Path& place(const Placement& placement);

    bool empty() const { return verbs_.empty(); }
    const std::vector<Point>& points() const { return points_; }
    Box bounds() const;

    /// Calls `move_to`, `line_to`, `curve_to` and `close` of a painter's own kind of path.
    void trace(auto& pen) const {
        const Point* next = points_.data();
        for (const Verb verb : verbs_) {
            switch (verb) {
                case Verb::Move: pen.move_to(*next++); break;
                case Verb::Line: pen.line_to(*next++); break;
                case Verb::Close: pen.close(); break;
                case Verb::Curve:
                    pen.curve_to(next[0], next[1], next[2]);
                    next += 3;
                    break;
            }
        }
    }

private:
    enum class Verb : std::uint8_t { Move, Line, Curve, Close };

    std::vector<Verb> verbs_;
    std::vector<Point> points_;
};

}  // namespace ludolog
