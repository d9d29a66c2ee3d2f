#include "domain/scene/scene.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <iterator>

namespace ludolog {
namespace {

class Fingerprint {
public:
    void add(std::uint64_t bits) {
        value_ = (value_ ^ bits) * 0x9E3779B97F4A7C15;
        value_ ^= value_ >> 29U;
    }
    void add(double number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        add(bits);
    }
    void add(Colour c) {
        add(std::uint64_t{c.red} << 24U | std::uint64_t{c.green} << 16U | std::uint64_t{c.blue} << 8U |
            c.alpha);
    }
    void add(const Figure& figure) {
        for (const Point point : figure.path.points()) {
            add(point.x);
            add(point.y);
        }
        add(figure.fill);
        add(figure.stroke);
        add(figure.cap == Cap::Round ? figure.stroke_width : -figure.stroke_width);
    }
    void add(const Text& text) {
        add(std::uint64_t{std::hash<std::string>()(text.text)});
        for (const double number :
             {text.box.x, text.box.y, text.box.width, text.box.height, text.style.size}) {
            add(number);
        }
        add(text.style.colour);
        add(static_cast<std::uint64_t>(text.style.align) * 4U + (text.style.bold ? 2U : 0U) +
            (text.style.wrapped ? 1U : 0U));
    }
    void add(const PixelArt& art) {
        for (const Colour pixel : *art.pixels) add(pixel);
        for (const double number : {art.box.x, art.box.y, art.box.width, art.box.height, art.opacity})
            add(number);
    }
    void add(const Stamp& stamp) {
        add(std::uint64_t{std::hash<const Scene*>()(stamp.picture.get())});
        add(stamp.corner.x);
        add(stamp.corner.y);
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

struct Print {
    std::uint64_t value;
    const Shape* shape;
};

bool by_value(const Print& a, const Print& b) {
    return a.value < b.value;
}

void add_prints(std::vector<Print>& prints, const std::vector<Shape>& shapes) {
    for (const Shape& shape : shapes) {
        Fingerprint fingerprint;
        std::visit([&](const auto& content) { fingerprint.add(content); }, shape.content);
        prints.push_back({fingerprint.value(), &shape});
    }
}

/// The bounds of the shapes that only one side has.
std::vector<Box> unmatched(std::vector<Print> before, std::vector<Print> after) {
    std::sort(before.begin(), before.end(), by_value);
    std::sort(after.begin(), after.end(), by_value);
    std::vector<Print> changed;
    std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                  std::back_inserter(changed), by_value);
    std::vector<Box> boxes;
    boxes.reserve(changed.size());
    for (const Print& print : changed) boxes.push_back(print.shape->bounds);
    return boxes;
}

}  // namespace

std::vector<std::uint32_t> PixelArt::packed() const {
    std::vector<std::uint32_t> words;
    words.reserve(static_cast<std::size_t>(pixels->size()));
    for (const auto [red, green, blue, alpha] : *pixels)
        words.push_back(
            alpha == 0 ? 0 : 0xFF000000 | std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue);
    return words;
}

void Scene::for_each_shape(const std::function<void(const Shape&)>& visit) const {
    if (backdrop_) backdrop_->for_each_shape(visit);
    for (const Shape& shape : shapes_) {
        if (const auto* stamp = std::get_if<Stamp>(&shape.content)) {
            Scene moved;
            stamp->picture->for_each_shape([&](const Shape& own) {
                moved.add_placed(own, {1, stamp->corner}, 1);
            });
            moved.for_each_shape(visit);
        } else {
            visit(shape);
        }
    }
}

void Scene::add(Figure figure) {
    if (figure.path.empty()) return;
    const Box bounds = figure.path.bounds().inset(-figure.stroke_width / 2);
    shapes_.push_back({std::move(figure), bounds});
}

void Scene::add_pixels(PixelArt art) {
    const Box bounds = art.box;
    shapes_.push_back({std::move(art), bounds});
}

void Scene::stamp(std::shared_ptr<const Scene> picture, Point corner) {
    std::optional<Box> bounds;
    picture->for_each_shape(
        [&](const Shape& shape) { bounds = shape.bounds.united(bounds.value_or(shape.bounds)); });
    if (bounds) shapes_.push_back({Stamp{std::move(picture), corner}, bounds->moved(corner)});
}

void Scene::write(std::string text, const Box& box, const TextStyle& style) {
    if (text.empty()) return;
    shapes_.push_back({Text{std::move(text), box, style}, box.inset(-style.size / 2)});
}

void Scene::embed(const Scene& other, const Box& room, double opacity) {
    const Placement placement = Placement::fitting(other.width_, other.height_, room);
    other.for_each_shape([&](const Shape& shape) { add_placed(shape, placement, opacity); });
}

void Scene::add_placed(const Shape& shape, const Placement& placement, double opacity) {
    if (const auto* original = std::get_if<Figure>(&shape.content)) {
        Figure figure = *original;
        figure.path.place(placement);
        figure.fill = figure.fill.faded(opacity);
        figure.stroke = figure.stroke.faded(opacity);
        figure.stroke_width *= placement.scale;
        add(std::move(figure));
    } else if (const auto* art = std::get_if<PixelArt>(&shape.content)) {
        add_pixels({art->pixels, placement(art->box), art->opacity * opacity});
    } else {
        Text text = std::get<Text>(shape.content);
        text.style.size *= placement.scale;
        text.style.colour = text.style.colour.faded(opacity);
        write(std::move(text.text), placement(text.box), text.style);
    }
}

std::vector<Box> differences(const Scene& before, const Scene& after) {
    const auto prints_of = [is_shared = before.backdrop() == after.backdrop()](const Scene& scene) {
        std::vector<Print> prints;
        add_prints(prints, scene.shapes_on_backdrop());
        if (scene.backdrop() && !is_shared) add_prints(prints, scene.backdrop()->shapes_on_backdrop());
        return prints;
    };
    return unmatched(prints_of(before), prints_of(after));
}

std::vector<Box> differences(const std::vector<Shape>& before, const std::vector<Shape>& after) {
    std::vector<Print> old_prints;
    std::vector<Print> new_prints;
    add_prints(old_prints, before);
    add_prints(new_prints, after);
    return unmatched(std::move(old_prints), std::move(new_prints));
}

}  // namespace ludolog
