#include <span>

#include "workbench/model/intended_solution.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

/// A row of buttons for each group, so that a line breaks between groups.
class OptionsBar final : public Column {
public:
    OptionsBar(wxWindow* parent, OpenDocument& tab)
        : Column(parent, "options"),
          tab_(tab),
          groups_(add(new Flow(this, 14), {.margin = 10, .gap_above = 4})) {
        set_style(*this, "side");
        set_style(*this, "rule-below");
        set_spoken_role(*this, SpokenRole::ToolBar);
        set_spoken_name(*this, tr("Options"));
    }

    void show_state() override {
        const std::vector<ViewOption> options = tab_.player().controls().options;
        Show(!options.empty());
        std::size_t count = 0;
        for (auto first = options.begin(); first != options.end(); ++count) {
            const auto end = std::find_if(first + 1, options.end(),
                                          [](const ViewOption& each) { return !each.group.empty(); });
            show_group(row_at(count), {first, end});
            first = end;
        }
        if (has_trial_play(tab_)) show_trial(row_at(count++));
        for (; count < rows_.size(); ++count) rows_[count]->show({});
    }

    int height_for(int width) const override { return Column::height_for(width) + scaled(4) + 1; }

private:
    static ButtonState::Kind kind_of(const ViewOption& option) {
        switch (option.kind) {
            case ViewOption::Kind::Choice: return ButtonState::Kind::Choice;
            case ViewOption::Kind::Switch: return ButtonState::Kind::Switch;
            case ViewOption::Kind::Button: return ButtonState::Kind::Push;
            case ViewOption::Kind::Text: break;
        }
        return ButtonState::Kind::Text;
    }

    ButtonRow& row_at(std::size_t index) {
        if (index == rows_.size()) rows_.push_back(new ButtonRow(groups_, 3));
        return *rows_[index];
    }

    /// It is always there, since a bar that grew by a line would move the board under the pointer.
    void show_trial(ButtonRow& row) {
        set_spoken_name(row, tr("Trial"));
        row.show({{.label = tr("Keep solution"),
                   .on_click = [this] { keep_solution(tab_); },
                   .tip = tr("Once your trial wins, keep it in Playtests as the intended solution"),
                   .look = ButtonState::Look::Small,
                   .is_enabled = can_keep_solution(tab_)}});
    }

    void show_group(ButtonRow& row, std::span<const ViewOption> options) {
        const std::string& heading = options.front().group;
        std::vector<ButtonState> states;
        if (!heading.empty())
            states.push_back(
                {.label = heading, .look = ButtonState::Look::Heading, .kind = ButtonState::Kind::Text});
        for (const ViewOption& option : options) {
            states.push_back({.label = option.label,
                              .on_click = [this, id = option.id] { tab_.player().choose_option(id); },
                              .tip = option.tip,
                              .look = ButtonState::Look::Small,
                              .kind = kind_of(option),
                              .is_on = option.is_on,
                              .is_enabled = option.is_enabled});
        }
        set_spoken_name(row, heading);
        row.show(std::move(states));
    }

    OpenDocument& tab_;
    Flow* groups_;
    std::vector<ButtonRow*> rows_;
};

}  // namespace

Pane* make_options_bar(wxWindow* parent, OpenDocument& tab) {
    return new OptionsBar(parent, tab);
}

}  // namespace ludolog::workbench
