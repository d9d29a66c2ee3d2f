#include "workbench/panels/toolbar.hpp"

#include "workbench/model/game_flow.hpp"
#include "workbench/model/shortcut_names.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

constexpr double toolbar_margin = 7;
constexpr double toolbar_gap = 12;
constexpr double least_cursor_width = 64;

}  // namespace

Toolbar::Toolbar(wxWindow* parent, Workspace& workspace, OpenDocument& tab, CameraSession& camera,
                 Surroundings page)
    : Pane(parent, "toolbar"),
      workspace_(workspace),
      tab_(tab),
      camera_(camera),
      page_(std::move(page)),
      modes_(new ButtonRow(this, 0)),
      undoing_(new ButtonRow(this, 2)),
      actions_(new ButtonRow(this)),
      cursor_(new Label(this, Label::Kind::RightCaption, {.is_quiet = true})),
      viewing_(new ButtonRow(this, 2)) {
    set_style(*this, "side");
    set_style(*this, "rule-below");
    set_style(*modes_, "track");
    set_spoken_role(*this, SpokenRole::ToolBar);
    set_spoken_name(*this, tr("Toolbar"));
}

void Toolbar::show_state() {
    const auto mode_choice = [this](Mode mode, std::string label, Icon icon) {
        return ButtonState{.label = std::move(label),
                           .on_click = [this, mode] { switch_mode(workspace_, tab_, mode); },
                           .tip = tr("F5 switches between Edit and Play"),
                           .icon = icon,
                           .look = ButtonState::Look::Segment,
                           .kind = ButtonState::Kind::Choice,
                           .is_on = tab_.document().mode() == mode};
    };
    modes_->show({mode_choice(Mode::Edit, trc("mode", "Edit"), Icon::Pencil),
                  mode_choice(Mode::Play, trc("mode", "Play"), Icon::Play)});
    undoing_->show({icon_action(Icon::Undo, tr("Undo"), spell_shortcut("Ctrl+Z"), sender("undo"),
                                tab_.player().shown_step() != 0),
                    icon_action(Icon::Redo, tr("Redo"), spell_shortcut("Ctrl+Shift+Z"), sender("redo"),
                                tab_.session().tree().redo_target().has_value())});
    actions_->show(actions());
    show_cursor();
    std::vector<ButtonState> viewing{icon_action(Icon::Minus, tr("Zoom out"), spell_shortcut("Ctrl+-"),
                                                 [this] { tab_.viewport().zoom_out(); }),
                                     icon_action(Icon::Plus, tr("Zoom in"), spell_shortcut("Ctrl++"),
                                                 [this] { tab_.viewport().zoom_in(); }),
                                     icon_action(Icon::Fit, tr("Fit the window"), spell_shortcut("Ctrl+0"),
                                                 [this] { tab_.viewport().fit(); })};
    for (ButtonState& each : page_.panel_switches()) viewing.push_back(std::move(each));
    viewing_->show(std::move(viewing));
}

int Toolbar::room_for_actions(int width) const {
    return width - modes_->unwrapped_width() - undoing_->unwrapped_width() - viewing_->unwrapped_width() -
           scaled(2 * panel_padding + 4 * toolbar_gap + least_cursor_width);
}

int Toolbar::height_for(int width) const {
    return std::max(modes_->height_for(width),
                    actions_->IsShown() ? actions_->height_for(room_for_actions(width)) : 0) +
           2 * scaled(toolbar_margin) + 1;
}

bool Toolbar::Layout() {
    const int width = GetSize().x;
    int x = scaled(panel_padding);
    const auto put = [&](wxWindow& window, int wide) {
        if (!window.IsShown()) return;
        place(window, {x, scaled(toolbar_margin), wide,
                       std::max(height_of(window, wide), modes_->height_for(width))});
        x += wide + scaled(toolbar_gap);
    };
    put(*modes_, modes_->unwrapped_width());
    put(*undoing_, undoing_->unwrapped_width());
    put(*actions_, std::min(actions_->unwrapped_width(), room_for_actions(width)));
    put(*cursor_, width - x - viewing_->unwrapped_width() - scaled(toolbar_gap + panel_padding / 2));
    put(*viewing_, viewing_->unwrapped_width());
    return true;
}

/// Hands the keyboard back to the board, where the next keys belong.
std::function<void()> Toolbar::on_board(std::function<void()> action) {
    return [this, action = std::move(action)] {
        page_.focus_board();
        action();
    };
}

std::function<void()> Toolbar::sender(const std::string& command) {
    return on_board([this, command] { tab_.player().run({command}); });
}

std::vector<ButtonState> Toolbar::clock_buttons() {
    if (tab_.player().real_time() == nullptr) return {};
    const TickClock& clock = tab_.player().clock();
    // A game that is steered needs those letters itself.
    const bool has_keys = !tab_.player().real_time()->starts_with_a_move();
    const auto toggle = [this] { tab_.player().set_running(!tab_.player().clock().is_running); };
    const auto toggle_slow = [this] { tab_.player().set_slow_motion(!tab_.player().clock().is_slow); };
    std::vector<ButtonState> buttons{
        {.label = clock.is_running ? tr("Pause") : tr("Run"),
         .on_click = on_board(toggle),
         .tip = tr("Space"),
         .icon = clock.is_running ? Icon::Pause : Icon::Play,
         .least_width = 90},
        ButtonState{tr("Slow motion"), on_board(toggle_slow), has_keys ? "S" : ""}.as_switch(clock.is_slow)};
    if (has_keys)
        buttons.push_back({tr("Rewind"), sender("undo"), tr("Hold R. The timeline goes to any moment.")});
    return buttons;
}

std::vector<ButtonState> Toolbar::actions() {
    const Game& game = tab_.document().game();
    std::vector<ButtonState> buttons = clock_buttons();
    for (const Action& action : tab_.player().controls().actions)
        buttons.push_back({action.label, sender(action.command), action.tip});
    if (tab_.document().mode() == Mode::Edit) return buttons;
    if (tab_.session().has_hints())
        buttons.push_back({tr("Hint"), sender(std::string(hint_command)),
                           tr("H. Points at a good move. The result will say that you had help.")});
    buttons.push_back({tr("Restart"), sender(std::string(restart_command)), spell_shortcut("Ctrl+R")});
    if (game.opponent())
        buttons.push_back(
            {tr("New deal"), on_board([this] { play_again(tab_); }), tr("Another game on the same level")});
    if (camera_.is_possible()) {
        buttons.push_back(icon_action(Icon::Camera, tr("Camera"),
                                      tr("F7: play with a projector and real pieces"),
                                      [this] { camera_.set_up(); }));
        buttons.back().is_on = camera_.is_watching();
    }
    if (!game.generator()) return buttons;
    if (!tab_.document().is_test_play())
        buttons.push_back({tr("New game"), [this] { start_new_game(tab_); }, "F2"});
    buttons.push_back(icon_action(Icon::Sliders, tr("Settings"), spell_shortcut("Ctrl+,"),
                                  [this, &game] { change_settings(workspace_, game); }));
    return buttons;
}

}  // namespace ludolog::workbench
