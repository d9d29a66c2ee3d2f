#include "domain/core/text.hpp"
#include "domain/design/diff.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/style_sheet.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {
namespace {

class ComparedBoard final : public Surface {
public:
    ComparedBoard(wxWindow* parent, OpenDocument& tab)
        : Surface(parent, "compared board", &Theme::panel), tab_(tab) {
        set_spoken_role(*this, SpokenRole::Canvas);
        set_spoken_name(*this, tr("The step that is compared"));
    }

private:
    double compose(Scene& scene) override {
        if (const auto& comparison = tab_.history().comparison())
            scene.embed(tab_.session().picture(comparison->step, theme().look, cells_of(comparison->changes)),
                        room());
        return 0;
    }

    OpenDocument& tab_;
};

class ComparisonPanel final : public Column {
public:
    ComparisonPanel(wxWindow* parent, OpenDocument& tab)
        : Column(parent, "comparison"),
          tab_(tab),
          title_(add(new Label(this, Label::Kind::LongCaption, heading_lettering),
                     {.margin = panel_padding, .gap_above = 10})),
          buttons_(add(new ButtonRow(this, 6), {.margin = panel_padding, .gap_above = 6})),
          board_(add(new ComparedBoard(this, tab), {.margin = panel_padding, .gap_above = 8, .share = 3})),
          changes_(add(new Label(this, Label::Kind::Message, quiet_lettering),
                       {.margin = panel_padding, .gap_above = 8})) {
        set_style(*this, "side");
        Hide();
    }

    void show_state() override {
        DocumentHistory& history = tab_.history();
        Show(history.comparison().has_value());
        if (!IsShown()) return;
        const auto& [step, changes] = *history.comparison();
        const std::string_view name = history.tree().name_of(step);
        title_->show(
            tr("Step {step}: {label}", step, name.empty() ? history.label(step, step) : std::string(name)));
        buttons_->show({{tr("Stop comparing"), [&history] { history.compare_with(std::nullopt); }}});
        std::vector<std::string> lines =
            first_names(6, changes, [](const Change& change) { return change.text; });
        lines.insert(lines.begin(), changes.empty() ? tr("Step {step} is the same.", history.shown_step())
                                                    : tr("From there to step {step}:", history.shown_step()));
        changes_->show_paragraphs(lines);
        board_->recompose();
    }

private:
    OpenDocument& tab_;
    Label* title_;
    ButtonRow* buttons_;
    Surface* board_;
    Label* changes_;
};

}  // namespace

Pane* make_comparison(wxWindow* parent, OpenDocument& tab) {
    return new ComparisonPanel(parent, tab);
}

}  // namespace ludolog::workbench
