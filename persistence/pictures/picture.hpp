#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "domain/scene/scene.hpp"

namespace ludolog {

enum class PictureKind { Png, Svg };

/// By an extension such as ".png", in any letter case.
std::optional<PictureKind> picture_kind_for(std::string_view extension);

/// The bytes of a picture file, on a transparent ground. One unit of the scene is one pixel,
/// unless that would make a PNG more than 6400 pixels across.
std::string encode_picture(const Scene& scene, PictureKind kind);

/// Memory to paint in: rows without gaps, of four bytes a pixel, blue first.
struct Pixels {
    unsigned char* bytes = nullptr;
    int width = 0;
    int height = 0;
};

/// Paints the part of a scene inside `wanted`, the scene being stretched over all the pixels.
void paint_pixels(const Scene& scene, const Box& wanted, Pixels pixels);
/// Paints on a `cairo_t`, and leaves it scaled. Every letter is where `paint_pixels` has it, at any scale.
void paint_like_pixels(void* cairo, const Scene& scene, Point scale, const Box& wanted);

}  // namespace ludolog
