#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/graphics.h>
#include <wx/scrolbar.h>
#include <wx/window.h>

#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

/// A place on a surface that answers to the pointer and the keyboard.
struct Spot {
    /// Unique on its surface, and the same from one composition to the next.
    std::string name;
    Box box;
    std::function<void()> on_click{};
    std::string tip{};
    /// Called on the press and on each move while it is held, then once with `released`.
    std::function<void(Point at, bool released)> on_drag{};
    bool takes_focus = true;
    /// What a screen reader says when the keyboard comes to it.
    std::string spoken{};
};

struct SpotState {
    bool hovered = false;
    bool pressed = false;
};

/// A window that composes its own picture as a Scene, and repaints only what differs from the last
/// one. It gives its spots hovering, clicks, a focus ring, arrow keys and scrolling.
class Surface : public wxWindow {
public:
    Surface(wxWindow* parent, const wxString& name, Colour Theme::*ground);

    /// Composes anew. Call it whenever what is shown has changed.
    void recompose();
    /// Scrolls by that bar from now on, and keeps it up to date.
    void scroll_with(wxScrollBar& bar);
    /// While composing.
    SpotState add_spot(Spot spot);

    /// Where a spot is on the screen.
    std::optional<wxRect> screen_rect(std::string_view spot) const;
    /// Whether a text is part of the picture.
    bool shows(std::string_view text) const;
    const Scene& composed() const { return scene_; }

protected:
    /// Draws in window units, `scroll()` units down the content. Gives the content's height.
    virtual double compose(Scene& scene) = 0;
    virtual void paint_under(wxGraphicsContext& /*context*/) {}
    virtual void paint_over(wxGraphicsContext& /*context*/) {}
    /// These get what no spot wants.
    virtual void on_free_mouse(wxMouseEvent& event);
    virtual bool on_free_key(wxKeyEvent& event);
    /// Whether Tab stops here.
    virtual bool wants_focus() const;
    /// For the right button on a spot, and the menu key on one.
    virtual void on_spot_menu(const Spot& /*spot*/, wxPoint /*at*/) {}
    /// Where the focus ring first appears.
    virtual std::string first_focus() const;

    Box room() const;
    static Point to_units(wxPoint pixels);
    void refresh(const std::vector<Box>& boxes, const Placement& placement);

    double scroll() const { return scroll_; }
    /// Scrolls as little as it takes, from the next composition on. `top` counts from the content's.
    void reveal(double top, double height);
    void focus_spot(std::string name) { focused_ = std::move(name); }

private:
    const Spot* find(std::string_view name) const;
    const Spot* spot_at(Point point) const;
    void show_scroll_position();
    void on_paint();
    void on_mouse(wxMouseEvent& event);
    void on_press_or_release(wxMouseEvent& event);
    void on_key(wxKeyEvent& event);
    bool move_focus(Point direction);
    void hover(const Spot* spot);

    Colour Theme::*ground_;
    Colour painted_ground_;
    Scene scene_;
    std::vector<Spot> spots_;
    std::string hovered_;
    std::string pressed_;
    std::string focused_;
    /// The ring shows only for those who use the keyboard.
    bool shows_focus_ = true;
    wxScrollBar* scrollbar_ = nullptr;
    double scroll_ = 0;
    double content_height_ = 0;
};

}  // namespace ludolog::workbench
