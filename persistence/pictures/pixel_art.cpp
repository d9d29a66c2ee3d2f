#include "persistence/pictures/pixel_art.hpp"

#include <cmath>
#include <cstring>

#include <cairo.h>

namespace ludolog {

void paint_pixel_art(void* cairo, const PixelArt& art) {
    auto* context = static_cast<cairo_t*>(cairo);
    const int width = art.pixels->width();
    const int height = art.pixels->height();
    cairo_surface_t* image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    if (unsigned char* bytes = cairo_image_surface_get_data(image)) {
        const std::vector<std::uint32_t> words = art.packed();
        std::memcpy(bytes, words.data(), words.size() * sizeof(std::uint32_t));
        cairo_surface_mark_dirty(image);
    }
    cairo_save(context);
    cairo_translate(context, art.box.x, art.box.y);
    cairo_scale(context, art.box.width / width, art.box.height / height);
    cairo_set_source_surface(context, image, 0, 0);
    Point pixel{1, 0};
    cairo_user_to_device_distance(context, &pixel.x, &pixel.y);
    // Hard edges would drop whole rows of a picture that is drawn smaller than it is.
    cairo_pattern_set_filter(cairo_get_source(context),
                             std::abs(pixel.x) < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(context, art.opacity);
    cairo_restore(context);
    cairo_surface_destroy(image);
}

}  // namespace ludolog
