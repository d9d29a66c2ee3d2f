#pragma once

#include <functional>
#include <vector>

#include "domain/scene/scene.hpp"

namespace ludolog::web {

using MeasureStyledText = std::function<double(const std::string&, const TextStyle&)>;

/// Shapes as a run of numbers, which a page reads without parsing. Text is laid out already.
class SceneStream {
public:
    /// `painter.js` has the same list.
    enum class Op { Move, Line, Curve, Close, Paint, Text, Pixels, Whole, Patch, Shift, End };

    explicit SceneStream(MeasureStyledText measure) : measure_(std::move(measure)) {}

    /// Clears the canvas, and paints the shapes.
    void repaint(const std::vector<Shape>& shapes);
    /// The same within one patch. Shapes that are more than `margin` away from it are left out.
    void repaint(const std::vector<Shape>& shapes, const Box& patch, double margin);
    const std::vector<float>& numbers() const { return numbers_; }

    // The pen of `Path::trace`.
    void move_to(Point to) { put(Op::Move, {to.x, to.y}); }
    void line_to(Point to) { put(Op::Line, {to.x, to.y}); }
    void curve_to(Point a, Point b, Point to) { put(Op::Curve, {a.x, a.y, b.x, b.y, to.x, to.y}); }
    void close() { put(Op::Close, {}); }

private:
    void add(const std::vector<Shape>& shapes, const std::optional<Box>& wanted);
    void add(const Figure& figure);
    void add(const PixelArt& art);
    void add(const Text& given);
    void put(Op op, std::initializer_list<double> arguments);
    void put(Colour colour);

    MeasureStyledText measure_;
    std::vector<float> numbers_;
};

}  // namespace ludolog::web
