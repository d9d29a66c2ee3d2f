#pragma once

#include "workbench/model/open_document.hpp"
#include "workbench/widgets/code_editor.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/message_list.hpp"
#include "workbench/widgets/pane.hpp"
#include "workbench/widgets/timer.hpp"

namespace ludolog::workbench {

/// The rules of a game that has a `RuleSource`. In Edit they can be changed, and in Play it shows which have
/// fired in the step that is shown.
class RulesPanel final : public Column {
public:
    RulesPanel(wxWindow* parent, OpenDocument& tab, std::function<void()> focus_board);

    void show_state() override;
    void take_focus() { code_->SetFocus(); }
    /// Makes a step of what has been typed, as a pause in the typing also does.
    void commit_typing();

private:
    void show_faults(const AnyLevel& level);
    void show_fired_rules();
    void show_selected_rule();

    OpenDocument& tab_;
    const RuleSource& source_;
    Label* heading_;
    CodeEditor* code_;
    Label* fired_heading_;
    MessageList* fired_list_;
    Timer pause_;
    bool is_typed_ = false;
    /// The level's, when it was last shown.
    std::optional<std::string> shown_text_;
    /// The session's number and the step that the list is of.
    std::optional<std::pair<int, StepId>> traced_;
    std::vector<FiredRule> fired_;
};

}  // namespace ludolog::workbench
