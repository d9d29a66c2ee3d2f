#include "workbench/web/engine/scene_stream.hpp"

#include "domain/core/text.hpp"
#include "domain/scene/text_layout.hpp"

namespace ludolog::web {

void SceneStream::add(const Shape& shape) {
    if (const auto* figure = std::get_if<Figure>(&shape.content)) {
        figure->path.trace(*this);
        put(Op::Paint, {figure->stroke_width, figure->cap == Cap::Round ? 1.0 : 0.0});
        put(figure->fill);
        return put(figure->stroke);
    }
    if (const auto* art = std::get_if<PixelArt>(&shape.content)) {
        put(Op::Pixels, {art->box.x, art->box.y, art->box.width, art->box.height, art->opacity,
                         1.0 * art->pixels->width(), 1.0 * art->pixels->height()});
        for (const std::uint32_t word : art->packed())
            numbers_.push_back(word == 0 ? -1 : static_cast<float>(word & 0xFFFFFFU));
        return;
    }
    const Text text = shrunk_to_fit(std::get<Text>(shape.content), measure_);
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
