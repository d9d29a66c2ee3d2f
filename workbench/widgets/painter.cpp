#include "workbench/widgets/painter.hpp"

#include <cmath>
#include <cstring>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>

#include <cairo.h>
#include <wx/brush.h>
#include <wx/font.h>
#include <wx/image.h>
#include <wx/pen.h>
#include <wx/settings.h>

#include "domain/scene/text_layout.hpp"
#include "persistence/pictures/pixel_art.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

/// One font, and the widths measured in it: shaping text costs more than drawing it.
class Face {
public:
    explicit Face(const TextStyle& style)
        // wxWidgets applies the desktop's text scale, which our own scaling already holds.
        : font_(wxFontInfo(style.size * 0.75 / interface_scale())
                    .FaceName(wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFaceName())
                    .Weight(style.bold ? wxFONTWEIGHT_SEMIBOLD : wxFONTWEIGHT_NORMAL)),
          context_(wxGraphicsContext::Create()) {
        context_->SetFont(font_, *wxBLACK);
        double height = 0;
        double descent = 0;
        context_->GetTextExtent("Mg", nullptr, &height, &descent);
        ascent_ = height - descent;
    }

    const wxFont& font() const { return font_; }
    double ascent() const { return ascent_; }

    double width_of(const std::string& text) {
        constexpr std::size_t most_remembered = 4096;
        if (widths_.size() > most_remembered) widths_.clear();
        const auto [entry, is_new] = widths_.try_emplace(text, 0);
        if (is_new) context_->GetTextExtent(to_wx(text), &entry->second, nullptr);
        return entry->second;
    }

private:
    wxFont font_;
    std::unique_ptr<wxGraphicsContext> context_;
    double ascent_ = 0;
    std::unordered_map<std::string, double> widths_;
};

Face& face_for(const TextStyle& style) {
    // Never destroyed: fonts must not be released after the toolkit has shut down.
    static auto* const faces = new std::map<std::pair<long, bool>, Face>;
    return faces->try_emplace({std::lround(style.size * 4), style.bold}, style).first->second;
}

struct PathPen {
    wxGraphicsPath path;

    void move_to(Point to) { path.MoveToPoint(to.x, to.y); }
    void line_to(Point to) { path.AddLineToPoint(to.x, to.y); }
    void curve_to(Point a, Point b, Point to) { path.AddCurveToPoint(a.x, a.y, b.x, b.y, to.x, to.y); }
    void close() { path.CloseSubpath(); }
};

void draw(wxGraphicsContext& context, const Figure& figure) {
    PathPen pen{context.CreatePath()};
    figure.path.trace(pen);
    if (figure.fill.is_visible()) {
        context.SetBrush(wxBrush(to_wx(figure.fill)));
        context.FillPath(pen.path, wxWINDING_RULE);
    }
    if (figure.stroke.is_visible()) {
        context.SetPen(context.CreatePen(wxGraphicsPenInfo(to_wx(figure.stroke), figure.stroke_width)
                                             .Cap(figure.cap == Cap::Round ? wxCAP_ROUND : wxCAP_BUTT)));
        context.StrokePath(pen.path);
    }
}

void draw(wxGraphicsContext& context, const PixelArt& art) {
    paint_pixel_art(context.GetNativeContext(), art);
}

void draw(wxGraphicsContext& context, const Stamp& stamp) {
    paint_scene(context, *stamp.picture, {1, stamp.corner}, nullptr);
}

void draw(wxGraphicsContext& context, const Text& given) {
    const Text text = shrunk_to_fit(given, text_width);
    Face& face = face_for(text.style);
    context.SetFont(face.font(), to_wx(text.style.colour));
    for (const TextLine& line : lay_out(text, [&](const std::string& part) { return face.width_of(part); })) {
        context.DrawText(to_wx(line.text), line.origin.x, std::round(line.origin.y - face.ascent()));
    }
}

}  // namespace

wxRect covering(const Box& box) {
    // X11 coordinates are 16 bits wide, and a zoomed board reaches far beyond them.
    const auto pixel = [](double position) {
        return static_cast<int>(std::clamp(position, -16000.0, 16000.0));
    };
    return {wxPoint(pixel(box.x - 2), pixel(box.y - 2)),
            wxPoint(pixel(box.right() + 2), pixel(box.bottom() + 2))};
}

void paint_shapes(wxGraphicsContext& context, const std::vector<Shape>& shapes, const Placement& placement,
                  const wxRegion* wanted) {
    context.PushState();
    context.DisableOffset();
    context.Translate(placement.shift.x, placement.shift.y);
    context.Scale(placement.scale, placement.scale);
    const wxRect around = wanted == nullptr ? wxRect() : wanted->GetBox();
    for (const Shape& shape : shapes) {
        const wxRect pixels = covering(placement(shape.bounds));
        if (wanted != nullptr && (!around.Intersects(pixels) || wanted->Contains(pixels) == wxOutRegion))
            continue;
        std::visit([&](const auto& content) { draw(context, content); }, shape.content);
    }
    context.PopState();
}

void paint_scene(wxGraphicsContext& context, const Scene& scene, const Placement& placement,
                 const wxRegion* wanted) {
    if (scene.backdrop()) paint_scene(context, *scene.backdrop(), placement, wanted);
    paint_shapes(context, scene.shapes_on_backdrop(), placement, wanted);
}

wxRegion region_to_paint(wxGraphicsContext& context, const wxWindow& window) {
    const std::unique_ptr<cairo_rectangle_list_t, decltype(&cairo_rectangle_list_destroy)> clip(
        cairo_copy_clip_rectangle_list(static_cast<cairo_t*>(context.GetNativeContext())),
        cairo_rectangle_list_destroy);
    if (clip->status != CAIRO_STATUS_SUCCESS) return window.GetUpdateRegion();
    wxRegion region;
    for (const cairo_rectangle_t& part :
         std::span(clip->rectangles, static_cast<std::size_t>(clip->num_rectangles))) {
        const auto down = [](double position) { return static_cast<int>(std::floor(position)); };
        const auto up = [](double position) { return static_cast<int>(std::ceil(position)); };
        region.Union(wxRect(wxPoint(down(part.x), down(part.y)),
                            wxPoint(up(part.x + part.width) - 1, up(part.y + part.height) - 1)));
    }
    return region;
}

wxBitmap to_bitmap(const Scene& scene, wxSize size, double pixels_per_unit) {
    wxImage image(size * pixels_per_unit);
    image.InitAlpha();
    std::memset(image.GetAlpha(), 0,
                static_cast<std::size_t>(image.GetWidth()) * static_cast<std::size_t>(image.GetHeight()));
    {
        const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(image));
        const Box room{0, 0, 1.0 * image.GetWidth(), 1.0 * image.GetHeight()};
        paint_scene(*context, scene, Placement::fitting(scene.width(), scene.height(), room), nullptr);
    }
    return {image};
}

double text_width(const std::string& text, const TextStyle& style) {
    return face_for(style).width_of(printable(text));
}

double text_height(const std::string& text, const TextStyle& style, double width) {
    const auto lines =
        wrap_text(printable(text), width, [&](const std::string& part) { return text_width(part, style); });
    return static_cast<double>(lines.size()) * style.size * line_spacing;
}

}  // namespace ludolog::workbench
