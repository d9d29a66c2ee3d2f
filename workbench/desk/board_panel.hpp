#pragma once

#include <optional>

#include "workbench/desk/desk.hpp"
#include "workbench/shell/shell.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {

/// Shows the desk's view, fitted, zoomed and panned, and passes input on to it.
class BoardPanel final : public Surface {
public:
    BoardPanel(wxWindow* parent, Desk& desk, Shell& shell);

    /// Called before the view gets a press, which may select something else.
    void set_press_listener(std::function<void()> listener) { before_press_ = std::move(listener); }

    void zoom_in();
    void zoom_out();
    void fit();

    /// The picked tool is being dragged over the screen, or has been let go.
    void drag_tool(wxPoint on_screen, bool released);
    wxPoint screen_point_of(Cell cell) const;
    wxPoint screen_point_of(Point in_view) const;

private:
    double compose(Scene& scene) override;
    void paint_under(wxGraphicsContext& context) override;
    void on_free_mouse(wxMouseEvent& event) override;
    bool on_free_key(wxKeyEvent& event) override;
    bool wants_focus() const override { return true; }
    std::string first_focus() const override { return {}; }

    void choose_first_zoom(const Scene& scene);
    void draw_view();
    /// From the view's coordinates to pixels.
    Placement placement_for(const Scene& scene);
    Box stage() const;
    void zoom_at(Point pixel, double factor);
    void bring_into_sight(const Box& box);
    void on_wheel(const wxMouseEvent& event);
    bool pans(const wxMouseEvent& event);
    void send(Pointer::Phase phase, wxPoint pixel, Button button = Button::Left);

    Desk& desk_;
    Shell& shell_;
    std::function<void()> before_press_ = [] {};
    Scene view_scene_;
    Placement placement_;
    double zoom_ = 1;
    /// In pixels, from the middle.
    Point pan_;
    /// Where the pointer last was while a button that may pan is held.
    std::optional<wxPoint> pan_anchor_;
    bool has_panned_ = false;
    std::vector<Cell> last_marked_;
    int session_number_ = 0;
    Alarm next_frame_{[this] { recompose(); }};
    Alarm move_on_{[this] { desk_.move_on(); }};
};

}  // namespace ludolog::workbench
