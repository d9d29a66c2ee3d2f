#include "workbench/room/projector_window.hpp"

#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/dcclient.h>
#include <wx/display.h>
#include <wx/utils.h>

#include "persistence/pictures/picture.hpp"
#include "workbench/room/camera_preferences.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/keys.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {

class ProjectorWindow::Screen final : public wxWindow {
public:
    Screen(wxFrame* frame, double aspect, double margin, Handlers handlers)
        : aspect_(aspect), margin_(margin), handlers_(std::move(handlers)) {
        SetBackgroundStyle(wxBG_STYLE_PAINT);
        Create(frame, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE,
               "projector");
        Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
        set_spoken_role(*this, SpokenRole::Canvas);
        set_spoken_name(*this, tr("The projected picture"));
        read_keys_in_any_layout(*this);
        Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { std::function(handlers_.on_key)(event); });
        frame->Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { std::function(handlers_.on_close)(); });
    }

    /// A window is destroyed later than it is asked to be.
    void forget_handlers() {
        handlers_ = {[](wxKeyEvent&) {}, [] {}, [] {}};
    }

    void start() const { std::function(handlers_.on_start)(); }

    void show(std::shared_ptr<const Scene> scene) {
        const std::shared_ptr<const Scene> before = std::exchange(scene_, std::move(scene));
        if (before->box() != scene_->box()) return Refresh();
        const Box area = stage();
        const Point scale{area.width / scene_->width(), area.height / scene_->height()};
        for (const Box& box : differences(*before, *scene_))
            RefreshRect(covering({area.x + box.x * scale.x, area.y + box.y * scale.y, box.width * scale.x,
                                  box.height * scale.y}));
    }

private:
    Box stage() const {
        const Box whole{0, 0, 1.0 * GetClientSize().x, 1.0 * GetClientSize().y};
        return Placement::fitting(
            aspect_, 1, whole.inset(margin_ * whole.width, margin_ * whole.height))(Box{0, 0, aspect_, 1});
    }

    void paint() {
        wxPaintDC paint(this);
        wxGraphicsContext& context = *paint.GetGraphicsContext();
        context.SetBrush(*wxBLACK_BRUSH);
        context.DrawRectangle(0, 0, GetClientSize().x, GetClientSize().y);
        const Box area = stage();
        // The camera finds the picture by its border, which nothing may overhang.
        context.Clip(area.x, area.y, area.width, area.height);
        context.Translate(area.x, area.y);
        const Point scale{area.width / scene_->width(), area.height / scene_->height()};
        const wxRect dirty = GetUpdateRegion().GetBox().Inflate(1);
        // Not with the toolkit's fonts: the camera must know where each letter is.
        paint_like_pixels(context.GetNativeContext(), *scene_, scale,
                          {(dirty.x - area.x) / scale.x, (dirty.y - area.y) / scale.y, dirty.width / scale.x,
                           dirty.height / scale.y});
    }

    double aspect_;
    /// A share of each side. Black, so that the picture stands out from whatever lies around a window.
    double margin_;
    Handlers handlers_;
    std::shared_ptr<const Scene> scene_ = std::make_shared<const Scene>();
};

ProjectorWindow::ProjectorWindow(double aspect, std::optional<unsigned> display, const Handlers& handlers)
    : frame_(new wxFrame(nullptr, wxID_ANY, to_wx(tr("Projector – Ludolog")))),
      screen_(new Screen(frame_, aspect, display ? 0 : 0.03, handlers)) {
    if (display) {
        // A pointer on the board would be part of the picture.
        screen_->SetCursor(wxCursor(wxCURSOR_BLANK));
        frame_->SetSize(wxDisplay(*display).GetGeometry());
        frame_->ShowWithoutActivating();
        if (can_place_windows()) {
            frame_->ShowFullScreen(true);
        } else {
            GtkWindow* window = GTK_WINDOW(frame_->GetHandle());
            gtk_window_fullscreen_on_monitor(window, gtk_window_get_screen(window),
                                             static_cast<int>(*display));
        }
        return;
    }
    if (!can_place_windows()) add_title_bar();
    // Small and in a corner, so that it does not hide the steps.
    const wxRect screen = wxDisplay().GetClientArea();
    const Box size =
        Placement::fitting(aspect, 1, {0, 0, screen.width / 3.5, screen.height / 3.5})(Box{0, 0, aspect, 1});
    frame_->SetClientSize(static_cast<int>(size.width), static_cast<int>(size.height));
    frame_->Move(screen.GetBottomRight() - frame_->GetSize());
    frame_->ShowWithoutActivating();
}

/// Wherever the window is put, Start stays within reach.
void ProjectorWindow::add_title_bar() {
    GtkWidget* bar = gtk_header_bar_new();
    gtk_header_bar_set_title(GTK_HEADER_BAR(bar), frame_->GetTitle().utf8_str());
    gtk_header_bar_set_show_close_button(GTK_HEADER_BAR(bar), TRUE);
    start_button_ = gtk_button_new_with_label(trc("verb", "Start").c_str());
    gtk_widget_set_can_focus(start_button_, FALSE);
    gtk_style_context_add_class(gtk_widget_get_style_context(start_button_), "suggested-action");
    g_signal_connect_swapped(start_button_, "clicked", G_CALLBACK(+[](Screen* screen) { screen->start(); }),
                             screen_);
    gtk_header_bar_pack_start(GTK_HEADER_BAR(bar), start_button_);
    gtk_widget_show_all(bar);
    gtk_window_set_titlebar(GTK_WINDOW(frame_->GetHandle()), bar);
}

ProjectorWindow::~ProjectorWindow() {
    screen_->forget_handlers();
    frame_->Hide();
    frame_->Destroy();
}

void ProjectorWindow::show(std::shared_ptr<const Scene> scene) {
    screen_->show(std::move(scene));
}

void ProjectorWindow::offer_start(bool is_offered, bool is_enabled) {
    if (start_button_ == nullptr) return;
    // Not hidden: the title bar would shrink, and the picture move.
    gtk_widget_set_opacity(start_button_, is_offered ? 1 : 0);
    gtk_widget_set_sensitive(start_button_, is_offered && is_enabled ? TRUE : FALSE);
}

bool can_place_windows() {
    return wxGetDisplayInfo().type != wxDisplayWayland;
}

std::optional<unsigned> display_for(int preference) {
    const unsigned count = wxDisplay::GetCount();
    if (count < 2 || preference == CameraPreferences::in_a_window) return std::nullopt;
    if (preference >= 0 && static_cast<unsigned>(preference) < count) return preference;
    const wxWindow* workbench = wxTheApp->GetTopWindow();
    const int own = workbench == nullptr ? 0 : wxDisplay::GetFromWindow(workbench);
    return own == static_cast<int>(count) - 1 ? 0 : count - 1;
}

}  // namespace ludolog::workbench
