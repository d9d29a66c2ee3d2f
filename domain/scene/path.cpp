#include "domain/scene/path.hpp"

#include <cmath>
#include <numbers>

namespace ludolog {

Point towards(double turns, double length) {
    return Point{std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)} * length;
}

Path Path::rectangle(const Box& box, double radius) {
    const double left = box.x;
    const double top = box.y;
    const double right = box.right();
    const double bottom = box.bottom();
    if (radius <= 0) return polygon({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
    const double r = std::min({radius, box.width / 2, box.height / 2});
    Path path;
    path.verbs_.reserve(10);
    path.points_.reserve(17);
    path.move_to({left + r, top});
    path.line_to({right - r, top}).bend_to({right, top}, {right, top + r});
    path.line_to({right, bottom - r}).bend_to({right, bottom}, {right - r, bottom});
    path.line_to({left + r, bottom}).bend_to({left, bottom}, {left, bottom - r});
    path.line_to({left, top + r}).bend_to({left, top}, {left + r, top}).close();
    return path;
}

Path Path::circle(Point centre, double radius) {
    return rectangle(Box::around(centre, 2 * radius, 2 * radius), radius);
}

Path Path::star(Point centre, double radius, double turns) {
    Path path;
    path.move_to(centre + towards(turns, radius));
    for (int corner = 1; corner < 10; ++corner)
        path.line_to(centre + towards(turns + corner / 10.0, corner % 2 == 0 ? radius : 0.45 * radius));
    return path.close();
}

Path Path::line(std::initializer_list<Point> points) {
    Path path;
    path.points_.assign(points);
    path.verbs_.assign(points.size(), Verb::Line);
    if (!path.empty()) path.verbs_.front() = Verb::Move;
    return path;
}

Path Path::polygon(std::initializer_list<Point> points) {
    Path path = line(points);
    path.close();
    return path;
}

Path& Path::move_to(Point point) {
    verbs_.push_back(Verb::Move);
    points_.push_back(point);
    return *this;
}

Path& Path::line_to(Point point) {
    verbs_.push_back(Verb::Line);
    points_.push_back(point);
    return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point end) {
    verbs_.push_back(Verb::Curve);
    points_.insert(points_.end(), {first_control, second_control, end});
    return *this;
}

Path& Path::bend_to(Point corner, Point end) {
    // The control distance at which a cubic curve comes closest to a quarter circle.
    constexpr double pull = 0.5523;
    const Point start = points_.back();
    return curve_to(start + (corner - start) * pull, end + (corner - end) * pull, end);
}

Path& Path::close() {
    verbs_.push_back(Verb::Close);
    return *this;
}

Path& Path::add(const Path& other) {
    verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
    points_.insert(points_.end(), other.points_.begin(), other.points_.end());
    return *this;
}

Path& Path::place(const Placement& placement) {
    for (Point& point : points_) point = placement(point);
    return *this;
}

Box Path::bounds() const {
    if (points_.empty()) return {};
    Point least = points_.front();
    Point most = least;
    for (const Point point : points_) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

}  // namespace ludolog
