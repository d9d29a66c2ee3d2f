#pragma once

#include <memory>

#include <wx/graphics.h>

#include "domain/scene/geometry.hpp"
#include "workbench/camera/tracker.hpp"

namespace ludolog::workbench {

/// The camera's latest frame, with what was found drawn on it.
class Preview {
public:
    /// Fits it into `room`, in window units. False if it looks as it did before.
    bool show(const std::shared_ptr<const camera::Report>& report, const Box& room);
    void paint(wxGraphicsContext& context) const;

    bool is_empty() const { return !bitmap_.IsOk(); }
    const Box& box() const { return box_; }
    /// The pixel of the frame under a point of the window.
    camera::Pixel pixel_at(Point point) const;

private:
    std::shared_ptr<const camera::Report> report_;
    Box box_;
    wxBitmap bitmap_;
};

}  // namespace ludolog::workbench
