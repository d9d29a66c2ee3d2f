#include "workbench/web/engine/scene_stream.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/scene/text_layout.hpp"

namespace ludolog::web {

void SceneStream::repaint(const std::vector<Shape>& shapes) {
    put(Op::Whole, {});
    add(shapes, std::nullopt);
    put(Op::End, {});
}

void SceneStream::repaint(const std::vector<Shape>& shapes, const Box& patch, double margin) {
    put(Op::Patch, {patch.x, patch.y, patch.width, patch.height});
    add(shapes, patch.inset(-margin));
    put(Op::End, {});
}

void SceneStream::add(const std::vector<Shape>& shapes, const std::optional<Box>& wanted) {
    const auto add_stamp = [&](const Stamp& stamp) {
        put(Op::Shift, {stamp.corner.x, stamp.corner.y});
        add(stamp.picture->shapes_on_backdrop(),
            wanted ? std::optional(wanted->moved(stamp.corner * -1)) : std::nullopt);
        put(Op::End, {});
    };
    for (const Shape& shape : shapes) {
        if (!wanted || wanted->touches(shape.bounds))
            match(shape.content, add_stamp, [this](const auto& content) { add(content); });
    }
}

void SceneStream::add(const Figure& figure) {
    figure.path.trace(*this);
    put(Op::Paint, {figure.stroke_width, figure.cap == Cap::Round ? 1.0 : 0.0});
    put(figure.fill);
    put(figure.stroke);
}

void SceneStream::add(const PixelArt& art) {
    put(Op::Pixels, {art.box.x, art.box.y, art.box.width, art.box.height, art.opacity,
                     1.0 * art.pixels->width(), 1.0 * art.pixels->height()});
    for (const std::uint32_t word : art.packed())
        numbers_.push_back(word == 0 ? -1 : static_cast<float>(word & 0xFFFFFFU));
}

void SceneStream::add(const Text& given) {
    const Text text = shrunk_to_fit(given, measure_);
    for (const TextLine& line :
         lay_out(text, [&](const std::string& part) { return measure_(part, text.style); })) {
        put(Op::Text, {line.origin.x, line.origin.y, text.style.size, text.style.bold ? 1.0 : 0.0,
                       1.0 * count_characters(line.text)});
        put(text.style.colour);
        for (std::string_view rest = line.text; !rest.empty();)
            numbers_.push_back(static_cast<float>(take_character(rest).value_or(U'?')));
    }
}

void SceneStream::put(Op op, std::initializer_list<double> arguments) {
    numbers_.push_back(static_cast<float>(op));
    for (const double argument : arguments) numbers_.push_back(static_cast<float>(argument));
}

/// A float holds 24 bits exactly.
void SceneStream::put(Colour colour) {
    numbers_.push_back(static_cast<float>((colour.red * 256 + colour.green) * 256 + colour.blue));
    numbers_.push_back(static_cast<float>(colour.alpha) / 255);
}

}  // namespace ludolog::web
