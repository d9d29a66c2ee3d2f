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

Print print_of(const Shape& shape) {
    Fingerprint fingerprint;
    std::visit([&](const auto& content) { fingerprint.add(content); }, shape.content);
    return {fingerprint.value(), &shape};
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
    for (const Shape& shape : shapes_) visit(shape);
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

void Scene::write(std::string text, const Box& box, const TextStyle& style) {
    if (text.empty()) return;
    shapes_.push_back({Text{std::move(text), box, style}, box.inset(-style.size / 2)});
}

void Scene::embed(const Scene& other, const Box& room, double opacity) {
    const Placement placement = Placement::fitting(other.width_, other.height_, room);
    other.for_each_shape([&](const Shape& shape) {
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
    });
}

std::vector<Box> differences(const Scene& before, const Scene& after) {
    const auto sorted_prints = [is_shared = before.backdrop_ == after.backdrop_](const Scene& scene) {
        std::vector<Print> prints;
        const auto add = [&](const Shape& shape) { prints.push_back(print_of(shape)); };
        if (scene.backdrop_ && !is_shared) scene.backdrop_->for_each_shape(add);
        std::for_each(scene.shapes_.begin(), scene.shapes_.end(), add);
        std::sort(prints.begin(), prints.end(), by_value);
        return prints;
    };
    const std::vector<Print> old_prints = sorted_prints(before);
    const std::vector<Print> new_prints = sorted_prints(after);
    std::vector<Print> changed;
    std::set_symmetric_difference(old_prints.begin(), old_prints.end(), new_prints.begin(), new_prints.end(),
                                  std::back_inserter(changed), by_value);
    std::vector<Box> boxes;
    boxes.reserve(changed.size());
    for (const Print& print : changed) boxes.push_back(print.shape->bounds);
    return boxes;
}

}  // namespace ludolog
