#pragma once

#include <vector>

#include <wx/panel.h>

#include "workbench/panels/board_area.hpp"
#include "workbench/panels/level_panel.hpp"
#include "workbench/panels/rules_panel.hpp"
#include "workbench/panels/toolbar.hpp"
#include "workbench/widgets/page.hpp"

namespace ludolog::workbench {

/// One document's tab: lays the panels out around the board.
class DocumentPage final : public wxPanel, public Page {
public:
    /// The tab must outlive it.
    DocumentPage(wxWindow* parent, Workspace& workspace, OpenDocument& tab);
    ~DocumentPage() override;

    OpenDocument& tab() const { return tab_; }
    BoardPanel& board() { return middle_->board(); }
    CameraSession& camera() { return camera_; }

    TabLabel label() const override;
    void show_state() override;
    void take_focus() override;
    void bring_forward() override { camera_.bring_forward(); }
    void put_aside() override;

    /// Makes a step of a property or a rule that is still being typed.
    void commit_typing();
    void fold_or_unfold_rules();

    bool Layout() override;

private:
    bool is_unfolded(const NumberPreference& panel) const;
    const NumberPreference& rules_preference() const;
    bool shows_rules() const;
    void fold_or_unfold(const NumberPreference& panel);
    std::vector<ButtonState> panel_switches();
    void resize_panel(const NumberPreference& width, double by);
    void resize_rules(double by);
    void show_picture();
    void keep_focus_during(const std::function<void()>& change);

    Preferences& preferences_;
    OpenDocument& tab_;
    CameraSession camera_;
    // In the order in which Tab reaches them.
    Toolbar* toolbar_;
    LevelPanel* left_;
    Surface* left_edge_;
    BoardArea* middle_;
    /// Both are null unless the game has rules that can be edited.
    Surface* rules_edge_;
    RulesPanel* rules_;
    Pane* set_up_;
    Surface* right_edge_;
    Pane* right_;
    Pane* timeline_;
    int session_number_ = 0;
};

}  // namespace ludolog::workbench
