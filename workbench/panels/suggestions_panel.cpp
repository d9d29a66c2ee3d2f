#include "domain/design/overlays.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/message_list.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

class SuggestionsPanel final : public Column {
public:
    SuggestionsPanel(wxWindow* parent, OpenDocument& tab)
        : Column(parent, "suggestions"),
          tab_(tab),
          goals_(add(new ButtonRow(this, 4), {.margin = panel_padding, .gap_above = 2})),
          actions_(add(new ButtonRow(this, 4), {.margin = panel_padding, .gap_above = 6})),
          status_(add(new Label(this, Label::Kind::Message, quiet_lettering),
                      {.margin = panel_padding, .gap_above = 6})),
          list_(add(new MessageList(this, tr("Suggestions"), {picture_width, picture_height}),
                    {.gap_above = 4, .share = 1})) {
        list_->on_select = [this] {
            const std::optional<std::size_t> row = list_->selected();
            tab_.mark(row && *row < shown_.size() ? shown_[*row].cells : std::vector<Cell>());
        };
        list_->on_activate = [this](std::size_t row) {
            CallAfter([this, row] { take_suggestion(tab_, row); });
        };
    }

    void show_state() override {
        show_goals();
        show_list();
        show_actions();
        status_->show(status());
        status_->Show(!status().empty());
    }

private:
    static constexpr int picture_width = 104;
    static constexpr int picture_height = 78;

    struct Shown {
        Commands commands;
        std::vector<Cell> cells;
        std::shared_ptr<const Scene> picture;
    };

    void show_goals() {
        std::vector<ButtonState> buttons;
        for (const Goal goal : goals_of(tab_.document().game())) {
            buttons.push_back({.label = label_of(goal),
                               .on_click =
                                   [this, goal] {
                                       tab_.hold_still();
                                       tab_.assistant().ask(goal);
                                   },
                               .tip = tr("Look for small edits that make it so. Click again for others."),
                               .look = ButtonState::Look::Small,
                               .kind = ButtonState::Kind::Switch,
                               .is_on = tab_.assistant().goal() == goal});
        }
        goals_->show(std::move(buttons));
    }

    /// A better one may be put in above the one that is selected, which stays selected.
    void show_list() {
        const std::optional<std::size_t> row = list_->selected();
        const Commands selected = row && *row < shown_.size() ? shown_[*row].commands : Commands();
        const std::vector<Shown> old = std::exchange(shown_, {});
        std::vector<MessageList::Row> rows;
        std::optional<std::size_t> new_row;
        for (const Suggestion& each : tab_.assistant().suggestions()) {
            const auto known = std::ranges::find(old, each.commands, &Shown::commands);
            shown_.push_back(known != old.end() ? *known
                                                : Shown{each.commands, each.cells, picture_of(each)});
            if (each.commands == selected) new_row = rows.size();
            rows.push_back({.colour = {},
                            .text = each.change,
                            .detail = each.outcome,
                            .picture = shown_.back().picture});
        }
        list_->Show(!rows.empty());
        list_->show(std::move(rows));
        list_->select(new_row);
    }

    static std::shared_ptr<const Scene> picture_of(const Suggestion& suggestion) {
        return std::make_shared<const Scene>(
            close_up(suggestion.level, suggestion.cells, 1.0 * picture_width / picture_height, theme().look));
    }

    void show_actions() {
        Assistant& assistant = tab_.assistant();
        std::vector<ButtonState> buttons;
        const auto add_button = [&](std::string label, std::function<void()> action, std::string tip,
                                    bool is_enabled = true) {
            buttons.push_back({.label = std::move(label),
                               .on_click = std::move(action),
                               .tip = std::move(tip),
                               .look = ButtonState::Look::Small,
                               .is_enabled = is_enabled});
        };
        add_button(
            tr("Take"), [this] { take_suggestion(tab_, list_->selected().value_or(0)); },
            tr("Make the selected edit, or else the first, as one step"), !shown_.empty());
        add_button(
            tr("Stop"), [&assistant] { assistant.stop(); }, tr("Keep what has been found"),
            assistant.is_searching());
        if (tab_.document().game().canvas()) {
            add_button(
                tr("Lock"), [this] { tab_.assistant().lock(selected_cells(tab_)); },
                tr("Suggestions leave the selected cells alone"), tab_.player().can(EditAction::SelectNone));
            add_button(
                tr("Unlock"), [&assistant] { assistant.unlock_all(); }, tr("Unlock all cells"),
                !assistant.locked().empty());
        }
        actions_->show(std::move(buttons));
    }

    std::string status() const {
        const Assistant& assistant = tab_.assistant();
        if (assistant.is_searching()) return tr("Searching…");
        if (!assistant.goal())
            return tr("Pick a goal. Each edit is proved before it is shown, and keeps the level's intent.");
        return assistant.refusal();
    }

    OpenDocument& tab_;
    ButtonRow* goals_;
    ButtonRow* actions_;
    Label* status_;
    MessageList* list_;
    /// That of each row.
    std::vector<Shown> shown_;
};

}  // namespace

Pane* make_suggestions(wxWindow* parent, OpenDocument& tab) {
    return new SuggestionsPanel(parent, tab);
}

}  // namespace ludolog::workbench
