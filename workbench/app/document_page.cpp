#include "workbench/app/document_page.hpp"

#include <wx/weakref.h>

#include "workbench/app/edit_menu.hpp"
#include "workbench/app/layout_preferences.hpp"
#include "workbench/room/set_up.hpp"
#include "workbench/widgets/divider.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

// Each panel's own. `shows_side_panels` is for both.
constexpr NumberPreference shows_left_panel{"window/shows_left_panel", 1};
constexpr NumberPreference shows_right_panel{"window/shows_right_panel", 1};
// A player is shown the rules only on request.
constexpr NumberPreference shows_designer_the_rules{"window/shows_rules", 1};
constexpr NumberPreference shows_player_the_rules{"window/shows_rules_in_play", 0};
/// What the notices over the board need.
constexpr double least_board_width = 250;

}  // namespace

DocumentPage::DocumentPage(wxWindow* parent, Workspace& workspace, OpenDocument& tab)
    : wxPanel(parent),
      preferences_(workspace.services().preferences),
      tab_(tab),
      camera_(tab),
      toolbar_(new Toolbar(this, workspace, tab, camera_,
                           {.focus_board =
                                [this] {
                                    commit_typing();
                                    take_focus();
                                },
                            .panel_switches = [this] { return panel_switches(); }})),
      left_(
          new LevelPanel(this, tab, [this](wxPoint at, bool released) { board().drag_tool(at, released); })),
      left_edge_(
          new Divider(this, "left edge", true, [this](double by) { resize_panel(left_panel_width, by); })),
      middle_(new BoardArea(this, workspace, tab, camera_,
                            {.before_press = [this] { commit_typing(); },
                             .make_context_menu = [this] { return make_context_menu(tab_); }})),
      rules_edge_(tab.document().game().source()
                      ? new Divider(this, "rules edge", false, [this](double by) { resize_rules(-by); })
                      : nullptr),
      rules_(rules_edge_ == nullptr ? nullptr : new RulesPanel(this, tab, [this] { take_focus(); })),
      set_up_(make_set_up(this, camera_)),
      right_edge_(new Divider(this, "right edge", false,
                              [this](double by) { resize_panel(right_panel_width, -by); })),
      right_(make_findings_panel(this, workspace, tab)),
      timeline_(make_timeline(this, tab.history(), tab.playback())) {
    SetAutoLayout(true);
    keep_layout_changes_inside(*this);
    tab_.commit_typing = [this] { commit_typing(); };
    tab_.subscribe([this](UpdateKind update) {
        if (update == UpdateKind::Picture) return show_picture();
        show_state();
    });
    camera_.set_listeners([this] { set_up_->show_state(); },
                          [this](wxKeyEvent& key) {
                              if (camera_.is_setting_up()) {
                                  set_up_->HandleWindowEvent(key);
                              } else {
                                  board().HandleWindowEvent(key);
                              }
                          });
}

DocumentPage::~DocumentPage() {
    tab_.disconnect();
    SetAutoLayout(false);
    // The panels refer to the camera, which goes before a base class destroys its children.
    DestroyChildren();
}

bool DocumentPage::is_unfolded(const NumberPreference& panel) const {
    return preferences_.get(shows_side_panels) != 0 && preferences_.get(panel) != 0;
}

const NumberPreference& DocumentPage::rules_preference() const {
    const bool is_designing = tab_.document().mode() == Mode::Edit || tab_.document().is_test_play();
    return is_designing ? shows_designer_the_rules : shows_player_the_rules;
}

bool DocumentPage::shows_rules() const {
    return rules_ != nullptr && preferences_.get(rules_preference()) != 0;
}

void DocumentPage::fold_or_unfold_rules() {
    commit_typing();
    preferences_.set(rules_preference(), shows_rules() ? 0 : 1);
    show_state();
    if (shows_rules()) rules_->take_focus();
}

void DocumentPage::resize_rules(double by) {
    preferences_.set(rules_width, static_cast<int>(rules_->GetSize().x / interface_scale() + by));
    Layout();
}

void DocumentPage::commit_typing() {
    left_->commit_typing();
    if (rules_ != nullptr) rules_->commit_typing();
}

/// Folding the last one is the same as hiding both, so that showing both brings both back.
void DocumentPage::fold_or_unfold(const NumberPreference& panel) {
    const bool left = is_unfolded(shows_left_panel) != (&panel == &shows_left_panel);
    const bool right = is_unfolded(shows_right_panel) != (&panel == &shows_right_panel);
    preferences_.set(shows_side_panels, left || right ? 1 : 0);
    preferences_.set(shows_left_panel, left || !right ? 1 : 0);
    preferences_.set(shows_right_panel, right || !left ? 1 : 0);
    show_state();
}

std::vector<ButtonState> DocumentPage::panel_switches() {
    const auto switch_for = [this](const NumberPreference& panel, Icon icon, std::string label) {
        return icon_action(icon, std::move(label), tr("F9 is for both"),
                           [this, &panel] { fold_or_unfold(panel); })
            .as_switch(is_unfolded(panel));
    };
    std::vector<ButtonState> switches{switch_for(shows_left_panel, Icon::LeftPanel, tr("Left panel")),
                                      switch_for(shows_right_panel, Icon::RightPanel, tr("Right panel"))};
    if (rules_ != nullptr)
        switches.insert(switches.begin() + 1, icon_action(Icon::Brackets, tr("Rules"), "F8", [this] {
                                                  fold_or_unfold_rules();
                                              }).as_switch(shows_rules()));
    return switches;
}

void DocumentPage::resize_panel(const NumberPreference& width, double by) {
    preferences_.set(width, preferences_.get(width) + static_cast<int>(by));
    Layout();
}

bool DocumentPage::Layout() {
    // A new page is tiny until GTK's next frame, and GTK complains of controls that are squeezed.
    constexpr int tiny = 100;
    wxSize size = GetClientSize().x < tiny ? GetParent()->GetClientSize() : GetClientSize();
    size.IncTo({600, 400});
    if (set_up_->IsShown()) {
        place(*set_up_, wxRect(size));
        return true;
    }
    const int top = toolbar_->height_for(size.x);
    const int bottom = size.y - timeline_->GetMinHeight();
    place(*toolbar_, {0, 0, size.x, top});
    place(*timeline_, {0, bottom, size.x, size.y - bottom});
    // Wide panels leave a narrow window's board a third, or half where it shares that with the rules.
    const int widest = size.x / (rules_ != nullptr && rules_->IsShown() ? 4 : 3);
    const auto width_of = [&](const wxWindow& panel, const NumberPreference& width) {
        return panel.IsShown()
                   ? std::min(scaled(preferences_.get(width)), std::max(widest, scaled(width.least)))
                   : 0;
    };
    const int left = width_of(*left_, left_panel_width);
    const int right = width_of(*right_, right_panel_width);
    const int left_edge = left > 0 ? left_edge_->GetMinWidth() : 0;
    const int right_edge = right > 0 ? right_edge_->GetMinWidth() : 0;
    const int between = size.x - left - left_edge - right_edge - right;
    const int rules = rules_ != nullptr && rules_->IsShown()
                          ? std::min({scaled(preferences_.get(rules_width)), between / 2,
                                      std::max(between / 3, between - scaled(least_board_width))})
                          : 0;
    const int rules_edge = rules > 0 ? rules_edge_->GetMinWidth() : 0;
    int x = 0;
    for (const auto& [window, width] : {std::pair<wxWindow*, int>(left_, left),
                                        {left_edge_, left_edge},
                                        {middle_, between - rules - rules_edge},
                                        {rules_edge_, rules_edge},
                                        {rules_, rules},
                                        {right_edge_, right_edge},
                                        {right_, right}}) {
        if (width > 0) place(*window, {x, top, width, bottom - top});
        x += width;
    }
    return true;
}

/// The keyboard goes back to the board from a control that has gone, and in a new session.
void DocumentPage::keep_focus_during(const std::function<void()>& change) {
    const wxWeakRef<wxWindow> focus(FindFocus());
    const bool had_focus = focus != nullptr && IsDescendant(focus);
    change();
    const bool is_new_session =
        std::exchange(session_number_, tab_.session_number()) != tab_.session_number();
    if (had_focus && IsShownOnScreen() &&
        (is_new_session || focus == nullptr || !focus->IsShownOnScreen() || !focus->IsEnabled()))
        take_focus();
}

void DocumentPage::show_picture() {
    keep_focus_during([this] {
        middle_->show_picture();
        toolbar_->show_cursor();
    });
}

void DocumentPage::show_state() {
    keep_focus_during([this] {
        const bool is_setting_up = camera_.is_setting_up();
        set_up_->Show(is_setting_up);
        if (is_setting_up) set_up_->show_state();
        for (wxWindow* window : std::initializer_list<wxWindow*>{toolbar_, middle_, timeline_})
            window->Show(!is_setting_up);
        left_->Show(!is_setting_up && is_unfolded(shows_left_panel));
        right_->Show(!is_setting_up && is_unfolded(shows_right_panel));
        if (tab_.rule_line_to_show && rules_ != nullptr) preferences_.set(rules_preference(), 1);
        if (rules_ != nullptr) rules_->Show(shows_rules());
        for (const auto& [edge, panel] :
             {std::pair<Surface*, Pane*>(left_edge_, left_), {rules_edge_, rules_}, {right_edge_, right_}}) {
            if (edge == nullptr) continue;
            edge->Show(panel->IsShown());
            edge->recompose();
        }
        for (Pane* pane : std::initializer_list<Pane*>{toolbar_, left_, middle_, rules_, right_, timeline_}) {
            if (pane != nullptr && pane->IsShown()) pane->show_state();
        }
        Layout();
    });
}

void DocumentPage::take_focus() {
    if (camera_.is_setting_up()) return set_up_->SetFocus();
    board().SetFocus();
}

TabLabel DocumentPage::label() const {
    const Document& document = tab_.document();
    const bool is_unsaved = document.journals().is_unsaved();
    return {document.journals().name(),
            is_unsaved ? tr("Kept safe, but not in a file of yours") : document.file().path().string(),
            is_unsaved};
}

void DocumentPage::put_aside() {
    commit_typing();
    tab_.player().set_running(false);
    camera_.put_aside();
}

}  // namespace ludolog::workbench
