#include "workbench/panels/board_panel.hpp"

#include <cmath>

#include "domain/design/heat_map.hpp"
#include "domain/design/overlays.hpp"
#include "workbench/panels/board_notices.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/keys.hpp"
#include "workbench/widgets/painter.hpp"

namespace ludolog::workbench {
namespace {

/// Left free above and below the board. A notice takes clicks, so it must not cover a cell.
constexpr double room_for_a_notice = 44;

Point as_point(wxPoint pixel) {
    return {1.0 * pixel.x, 1.0 * pixel.y};
}

bool is_press(const wxMouseEvent& event) {
    return event.ButtonDown() || event.ButtonDClick();
}

}  // namespace

BoardPanel::BoardPanel(wxWindow* parent, Workspace& workspace, OpenDocument& tab, Surroundings page)
    : Surface(parent, "canvas", &Theme::ground), workspace_(workspace), tab_(tab), page_(std::move(page)) {
    set_spoken_role(*this, SpokenRole::Canvas);
    set_spoken_name(*this, tr("Board"));
    Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& event) { on_context_menu(event); });
}

void BoardPanel::show_state() {
    recompose();
    set_spoken_description(*this, tab_.player().controls().spoken_focus);
}

void BoardPanel::place(const Scene& scene) {
    Viewport& viewport = tab_.viewport();
    Player& player = tab_.player();
    const Box stage = Placement{interface_scale(), {}}(
        Box{12, room_for_a_notice, room().width - 24, room().height - 2 * room_for_a_notice});
    viewport.set_stage(stage, interface_scale());
    if (has_been_painted_ && std::exchange(session_number_, tab_.session_number()) != tab_.session_number()) {
        const RealTime* game = player.real_time();
        viewport.start_board(scene.box(), game == nullptr ? std::nullopt : std::optional(game->action()));
    }
    viewport.set_board(scene.box());
    if (const std::optional<Box> box = player.take_box_to_reveal(); box && !pan_anchor_)
        viewport.bring_into_sight(*box);
}

double BoardPanel::compose(Scene& /*overlay*/) {
    Scene scene = tab_.player().draw(theme().look);
    if (const auto& playtests = tab_.analysis().playtests(); playtests && tab_.heat_shown)
        draw_heat(scene, tab_.player().view(), playtests->heat.of(*tab_.heat_shown));
    if (const auto& verdict = tab_.analysis().verdict())
        draw_reach(scene, tab_.player().view(), verdict->reached);
    draw_dead_ends(scene, tab_.player().view(), tab_.assistant().dead_ends());
    if (tab_.document().mode() == Mode::Edit)
        draw_locks(scene, tab_.player().view(), tab_.assistant().locked());
    place(scene);
    const Placement placement = tab_.viewport().placement();
    if (std::exchange(placement_, placement) == placement) {
        refresh(differences(view_scene_, scene), placement);
    } else {
        Refresh();
    }
    view_scene_ = std::move(scene);
    return 0;
}

void BoardPanel::paint_under(wxGraphicsContext& context) {
    // Only now has a new page its true size, from which the zoom starts.
    if (!std::exchange(has_been_painted_, true)) recompose();
    painter_.paint(context, *this, view_scene_, placement_, theme().ground);
}

wxPoint BoardPanel::screen_point_of(Cell cell) const {
    return screen_point_of(tab_.player().view().box_of(cell).centre());
}

wxPoint BoardPanel::screen_point_of(Point in_view) const {
    const Point pixel = placement_(in_view);
    return ClientToScreen({static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
}

void BoardPanel::send(Pointer::Phase phase, wxPoint pixel, Button button, const wxKeyboardState& keys) {
    tab_.player().point(
        {phase, placement_.inverse()(as_point(pixel)), button, keys.ShiftDown(), keys.AltDown()});
}

void BoardPanel::drag_tool(wxPoint on_screen, bool released) {
    const wxPoint pixel = ScreenToClient(on_screen);
    const Pointer::Phase inside = released ? Pointer::Phase::Drop : Pointer::Phase::Move;
    send(GetClientRect().Contains(pixel) ? inside : Pointer::Phase::Leave, pixel, Button::Left,
         wxKeyboardState());
    if (released) SetFocus();
}

void BoardPanel::on_wheel(const wxMouseEvent& event) {
    const double notches = 1.0 * event.GetWheelRotation() / event.GetWheelDelta();
    if (event.GetWheelAxis() == wxMOUSE_WHEEL_VERTICAL && !event.ShiftDown()) {
        return tab_.viewport().zoom_at(as_point(event.GetPosition()), notches);
    }
    tab_.viewport().pan_by({notches * (event.ShiftDown() ? 60 : -60), 0});
}

/// Dragging with the middle button, or with Ctrl and the left, pans. A middle click that does not
/// move is the game's.
bool BoardPanel::pans(const wxMouseEvent& event) {
    if (is_press(event) && (event.GetButton() == wxMOUSE_BTN_MIDDLE ||
                            (event.GetButton() == wxMOUSE_BTN_LEFT && event.ControlDown()))) {
        pan_anchor_ = event.GetPosition();
        has_panned_ = false;
        return true;
    }
    if (!pan_anchor_) return false;
    const wxPoint anchor = *pan_anchor_;
    const Point moved = as_point(event.GetPosition() - anchor);
    if (event.Dragging() && (has_panned_ || std::hypot(moved.x, moved.y) > scaled(5))) {
        has_panned_ = true;
        pan_anchor_ = event.GetPosition();
        tab_.viewport().pan_by(moved);
    }
    if (event.ButtonUp() || event.Moving()) pan_anchor_.reset();
    if (event.MiddleUp() && !has_panned_) {
        send(Pointer::Phase::Down, anchor, Button::Middle, event);
        send(Pointer::Phase::Up, anchor, Button::Middle, event);
    }
    return true;
}

/// The view says whether it has a use for the right button where the pointer is.
bool BoardPanel::asks_for_menu(const wxMouseEvent& event) {
    if (event.GetButton() != wxMOUSE_BTN_RIGHT) return false;
    if (!is_press(event)) return std::exchange(is_menu_press_, false);
    if (!HasCapture()) send(Pointer::Phase::Move, event.GetPosition(), Button::Left, event);
    is_menu_press_ = !HasCapture() && tab_.player().controls().has_context_menu;
    return is_menu_press_;
}

/// wxWidgets sends this for the Menu key, Shift+F10, and a right press that was skipped.
void BoardPanel::on_context_menu(const wxContextMenuEvent& event) {
    if (!tab_.player().can_paste() || HasCapture()) return;
    wxPoint at = event.GetPosition();
    if (at == wxDefaultPosition)
        at = screen_point_of(tab_.player().view().focus().value_or(view_scene_.box()).centre());
    PopupMenu(page_.make_context_menu().get(), ScreenToClient(at));
}

void BoardPanel::on_free_mouse(wxMouseEvent& event) {
    if (event.GetWheelRotation() != 0) return on_wheel(event);
    if (is_press(event)) {
        page_.before_press();
        SetFocus();
    }
    if (asks_for_menu(event)) return event.Skip();
    if (is_press(event) && !HasCapture()) CaptureMouse();
    if (event.ButtonUp() && HasCapture()) ReleaseMouse();
    if (pans(event) || (event.Leaving() && HasCapture())) return;
    Pointer::Phase phase = event.Leaving() ? Pointer::Phase::Leave : Pointer::Phase::Move;
    if (is_press(event) || event.ButtonUp())
        phase = is_press(event) ? Pointer::Phase::Down : Pointer::Phase::Up;
    send(phase, event.GetPosition(), event.GetButton() == wxMOUSE_BTN_RIGHT ? Button::Right : Button::Left,
         event);
}

bool BoardPanel::on_free_key(wxKeyEvent& event) {
    const std::optional<KeyPress> press = key_press_of(event);
    if (!press || event.HasModifiers()) return false;
    return answer_notice_key(workspace_, tab_, press->key) || tab_.player().press(*press);
}

}  // namespace ludolog::workbench
