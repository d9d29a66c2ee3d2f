#pragma once

#include <string>
#include <vector>

#include "workbench/widgets/buttons.hpp"

namespace ludolog::workbench {

/// A heading that folds what is below it.
class Section final : public Pane {
public:
    Section(wxWindow* parent, const wxString& name);

    /// The parent of its content.
    wxWindow* body() const { return body_; }
    void set_content(Pane* content) { content_ = content; }
    void set_title(std::string title) { title_ = std::move(title); }
    /// For the end of the heading's line. Where that is too short for their labels, they are icons.
    void set_actions(std::vector<ButtonState> actions) { action_states_ = std::move(actions); }

    void show_state() override;
    int height_for(int width) const override;
    bool Layout() override;

private:
    friend class Accordion;

    void show_heading();
    void show_actions(int room);
    void lay_out_content();

    std::string title_;
    std::vector<ButtonState> action_states_;
    ButtonRow* heading_;
    ButtonRow* actions_;
    wxWindow* body_;
    Pane* content_ = nullptr;
    std::function<void()> on_toggle_;
    bool is_folded_ = false;
};

/// Sections, one below the other, whose headings all stay in sight. Where room is short, the section that was
/// opened last is served first, and then the others from the top. One that gets too little scrolls, or folds.
class Accordion : public Pane {
public:
    using Pane::Pane;

    Section* add_section(const wxString& name);

    void show_state() override;
    bool Layout() override;

private:
    void toggle(Section& section);

    std::vector<Section*> sections_;
    std::vector<Section*> by_priority_;
};

}  // namespace ludolog::workbench
