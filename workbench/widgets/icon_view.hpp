#pragma once

#include <wx/statbmp.h>

#include "workbench/widgets/icons.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

/// Sharp at either of GTK's usual scale factors.
inline wxBitmapBundle bitmaps_of(const Scene& scene, double width, double height) {
    const wxSize pixels(scaled(width), scaled(height));
    return wxBitmapBundle::FromBitmaps(to_bitmap(scene, pixels, 1), to_bitmap(scene, pixels, 2));
}

inline wxBitmapBundle icon_bitmaps(Icon icon, Colour colour, double size) {
    return bitmaps_of(icon_scene(icon, colour, size), size, size);
}

/// An icon beside a text, which says the same.
class IconView final : public wxStaticBitmap {
public:
    IconView(wxWindow* parent, double size)
        : wxStaticBitmap(parent, wxID_ANY, wxBitmapBundle()), size_(size) {
        SetMinSize({scaled(size), scaled(size)});
    }

    void show(Icon icon, Colour colour) {
        Show(icon != Icon::None);
        if (icon == Icon::None || (icon == icon_ && colour == colour_)) return;
        SetBitmap(icon_bitmaps(icon_ = icon, colour_ = colour, size_));
    }

private:
    double size_;
    Icon icon_ = Icon::None;
    Colour colour_;
};

}  // namespace ludolog::workbench
