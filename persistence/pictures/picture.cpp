#include "persistence/pictures/picture.hpp"

#include <cmath>
#include <memory>
#include <stdexcept>

#include <cairo-svg.h>
#include <cairo.h>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/scene/text_layout.hpp"
#include "persistence/pictures/pixel_art.hpp"

namespace ludolog {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

class CairoPainter {
public:
    explicit CairoPainter(cairo_surface_t* surface) : cairo_(cairo_create(surface), cairo_destroy) {}
    explicit CairoPainter(cairo_t* cairo) : cairo_(cairo_reference(cairo), cairo_destroy) {}

    /// Fitting letters to pixels would move them, by another amount at each scale.
    void keep_letters_in_place() {
        const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
            cairo_font_options_create(), cairo_font_options_destroy);
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_set_font_options(get(), options.get());
    }

    void clip(const Box& pixels) {
        cairo_rectangle(get(), pixels.x, pixels.y, pixels.width, pixels.height);
        cairo_clip(get());
    }

    void paint(const Scene& scene, Point scale, const Box& wanted) {
        cairo_scale(get(), scale.x, scale.y);
        cairo_set_line_join(get(), CAIRO_LINE_JOIN_ROUND);
        draw(scene, wanted);
    }

    void move_to(Point to) { cairo_move_to(get(), to.x, to.y); }
    void line_to(Point to) { cairo_line_to(get(), to.x, to.y); }
    void curve_to(Point a, Point b, Point to) { cairo_curve_to(get(), a.x, a.y, b.x, b.y, to.x, to.y); }
    void close() { cairo_close_path(get()); }

private:
    cairo_t* get() const { return cairo_.get(); }

    void use(Colour colour) {
        cairo_set_source_rgba(get(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                              colour.alpha / 255.0);
    }

    void draw(const Scene& scene, const Box& wanted) {
        if (scene.backdrop()) draw(*scene.backdrop(), wanted);
        for (const Shape& shape : scene.shapes_on_backdrop()) {
            if (!shape.bounds.touches(wanted)) continue;
            match(
                shape.content, [&](const Stamp& stamp) { draw(stamp, wanted); },
                [this](const auto& content) { draw(content); });
        }
    }

    void draw(const Stamp& stamp, const Box& wanted) {
        cairo_save(get());
        cairo_translate(get(), stamp.corner.x, stamp.corner.y);
        draw(*stamp.picture, wanted.moved(stamp.corner * -1));
        cairo_restore(get());
    }

    void draw(const Figure& figure) {
        cairo_new_path(get());
        figure.path.trace(*this);
        if (figure.fill.is_visible()) {
            use(figure.fill);
            cairo_fill_preserve(get());
        }
        if (figure.stroke.is_visible()) {
            use(figure.stroke);
            cairo_set_line_width(get(), figure.stroke_width);
            cairo_set_line_cap(get(), figure.cap == Cap::Round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
            cairo_stroke(get());
        }
    }

    void draw(const PixelArt& art) { paint_pixel_art(get(), art); }

    /// It leaves that font selected.
    double width_of(const std::string& line, const TextStyle& style) {
        cairo_select_font_face(get(), "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                               style.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
        cairo_set_font_size(get(), style.size);
        cairo_text_extents_t extents{};
        cairo_text_extents(get(), line.c_str(), &extents);
        return extents.x_advance;
    }

    void draw(const Text& given) {
        const Text text = shrunk_to_fit(given, std::bind_front(&CairoPainter::width_of, this));
        use(text.style.colour);
        const auto measure = [&](const std::string& line) { return width_of(line, text.style); };
        for (const TextLine& line : lay_out(text, measure)) {
            move_to(line.origin);
            cairo_show_text(get(), line.text.c_str());
        }
    }

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

cairo_status_t collect(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

std::optional<PictureKind> picture_kind_for(std::string_view extension) {
    if (same_ignoring_case(extension, ".png")) return PictureKind::Png;
    if (same_ignoring_case(extension, ".svg")) return PictureKind::Svg;
    return std::nullopt;
}

std::string encode_picture(const Scene& scene, PictureKind kind) {
    constexpr double most_pixels = 6400;
    const bool is_png = kind == PictureKind::Png;
    const double scale = is_png ? std::min(1.0, most_pixels / std::max(scene.width(), scene.height())) : 1;
    const auto pixels = [&](double length) { return static_cast<int>(std::lround(length * scale)); };
    std::string bytes;
    const Surface surface(
        is_png
            ? cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels(scene.width()), pixels(scene.height()))
            : cairo_svg_surface_create_for_stream(collect, &bytes, scene.width(), scene.height()),
        cairo_surface_destroy);
    if (!is_png) cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    CairoPainter(surface.get()).paint(scene, {scale, scale}, scene.box());
    cairo_status_t status =
        is_png ? cairo_surface_write_to_png_stream(surface.get(), collect, &bytes) : CAIRO_STATUS_SUCCESS;
    cairo_surface_finish(surface.get());
    if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface.get());
    if (status != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error(tr("Drawing failed: {cause}.", cairo_status_to_string(status)));
    return bytes;
}

void paint_like_pixels(void* cairo, const Scene& scene, Point scale, const Box& wanted) {
    CairoPainter painter(static_cast<cairo_t*>(cairo));
    painter.keep_letters_in_place();
    painter.paint(scene, scale, wanted);
}

void paint_pixels(const Scene& scene, const Box& wanted, Pixels pixels) {
    const Surface surface(cairo_image_surface_create_for_data(pixels.bytes, CAIRO_FORMAT_RGB24, pixels.width,
                                                              pixels.height, 4 * pixels.width),
                          cairo_surface_destroy);
    const Point scale{pixels.width / scene.width(), pixels.height / scene.height()};
    // Whole pixels, or their edges would be a blend of the old picture and the new.
    const Point corner{std::floor(wanted.x * scale.x), std::floor(wanted.y * scale.y)};
    const Point size =
        Point{std::ceil(wanted.right() * scale.x), std::ceil(wanted.bottom() * scale.y)} - corner;
    CairoPainter painter(surface.get());
    painter.clip({corner.x, corner.y, size.x, size.y});
    painter.keep_letters_in_place();
    painter.paint(scene, scale, wanted.inset(-1 / scale.x, -1 / scale.y));
    cairo_surface_flush(surface.get());
}

}  // namespace ludolog
