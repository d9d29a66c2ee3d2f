#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/time.hpp"
#include "domain/scene/path.hpp"

namespace ludolog {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Colour&) const = default;
    bool is_visible() const { return alpha != 0; }
    constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

enum class Cap : std::uint8_t { Round, Flat };

/// A path, filled and then stroked. Joins are round.
struct Figure {
    Path path;
    Colour fill{};
    Colour stroke{};
    double stroke_width = 0;
    Cap cap = Cap::Round;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    /// The height of the font's em.
    double size = 14;
    Colour colour{};
    Align align = Align::Left;
    bool bold = false;
    /// Wrapped text starts at the top of its box. Other text is one line in the middle of it.
    bool wrapped = false;
};

/// Plain text, never markup. What does not fit its box ends in an ellipsis.
struct Text {
    std::string text;
    Box box;
    TextStyle style;
};

/// Pixels stretched over a box, with hard edges. Each is either opaque or clear.
struct PixelArt {
    /// Never null.
    std::shared_ptr<const Grid<Colour>> pixels;
    Box box;
    double opacity = 1;

    /// As Cairo keeps them: alpha, red, green and blue from the top byte down.
    std::vector<std::uint32_t> packed() const;
};

class Scene;

/// A picture that many places share, so that its shapes are neither copied nor compared.
struct Stamp {
    /// Never null, and without a backdrop.
    std::shared_ptr<const Scene> picture;
    Point corner;
};

struct Shape {
    std::variant<Figure, Text, PixelArt, Stamp> content;
    /// Nothing is painted outside these.
    Box bounds;
};

/// A display list in logical coordinates, painted first to last.
class Scene {
public:
    Scene() = default;
    Scene(double width, double height) : width_(width), height_(height) {}
    /// Starts on another scene, which is shared rather than copied, and has no backdrop itself.
    explicit Scene(std::shared_ptr<const Scene> backdrop)
        : width_(backdrop->width_), height_(backdrop->height_), backdrop_(std::move(backdrop)) {}

    double width() const { return width_; }
    double height() const { return height_; }
    Box box() const { return {0, 0, width_, height_}; }
    /// First to last, the backdrop's included. A stamp comes as its shapes, moved to its place.
    void for_each_shape(const std::function<void(const Shape&)>& visit) const;

    /// For a painter that keeps the backdrop's pixels. It may be null.
    const std::shared_ptr<const Scene>& backdrop() const { return backdrop_; }
    const std::vector<Shape>& shapes_on_backdrop() const { return shapes_; }

    void add(Figure figure);
    void add_pixels(PixelArt art);
    void stamp(std::shared_ptr<const Scene> picture, Point corner);
    void fill(Path path, Colour colour) { add({std::move(path), colour}); }
    void stroke(Path path, Colour colour, double width, Cap cap = Cap::Round) {
        add({std::move(path), {}, colour, width, cap});
    }
    void write(std::string text, const Box& box, const TextStyle& style);
    /// Adds another scene's shapes, fitted into `room`.
    void embed(const Scene& other, const Box& room, double opacity = 1);

    /// When the picture next changes by itself, on the clock that `View::draw` was given.
    std::optional<Millis> next_change() const { return next_change_; }
    void changes_at(Millis time) { next_change_ = std::min(time, next_change_.value_or(time)); }

private:
    void add_placed(const Shape& shape, const Placement& placement, double opacity);

    double width_ = 1;
    double height_ = 1;
    std::shared_ptr<const Scene> backdrop_;
    std::vector<Shape> shapes_;
    std::optional<Millis> next_change_;
};

/// The places where two scenes differ, so that a window need not repaint the rest.
std::vector<Box> differences(const Scene& before, const Scene& after);
std::vector<Box> differences(const std::vector<Shape>& before, const std::vector<Shape>& after);

}  // namespace ludolog
