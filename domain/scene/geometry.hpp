#pragma once

#include <algorithm>

namespace ludolog {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Box around(Point centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    bool operator==(const Box&) const = default;
    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point corner() const { return {x, y}; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    Box inset(double by) const { return inset(by, by); }
    Box inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    bool touches(const Box& other) const {
        return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
    }
    Box united(const Box& other) const {
        const double left = std::min(x, other.x);
        const double top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
};

/// A scale followed by a shift.
struct Placement {
    double scale = 1;
    Point shift;

    /// Puts a picture of that size in the middle of `room`, as large as fits.
    static Placement fitting(double width, double height, const Box& room) {
        const double scale = std::max(1e-6, std::min(room.width / width, room.height / height));
        return {scale, room.centre() - Point{width, height} * (scale / 2)};
    }

    bool operator==(const Placement&) const = default;
    Point operator()(Point point) const { return point * scale + shift; }
    Box operator()(const Box& box) const {
        return {box.x * scale + shift.x, box.y * scale + shift.y, box.width * scale, box.height * scale};
    }
    Placement inverse() const { return {1 / scale, shift * (-1 / scale)}; }
};

}  // namespace ludolog
