#pragma once

#include "domain/scene/scene.hpp"

namespace ludolog {

/// `cairo` is a `cairo_t`, as wxWidgets also gives one.
void paint_pixel_art(void* cairo, const PixelArt& art);

}  // namespace ludolog
