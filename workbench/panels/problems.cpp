#include "workbench/model/design_actions.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/panels/winnability_sign.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/buttons.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/message_list.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

/// The winnability in a word, the difficulty, what to do next, and each finding.
class Problems final : public Pane {
public:
    Problems(wxWindow* parent, OpenDocument& tab)
        : Pane(parent, "problems"),
          tab_(tab),
          heading_(new Label(this, Label::Kind::Caption, heading_lettering)),
          word_(new Label(this, Label::Kind::Caption, {.scale = 1.2, .is_bold = true})),
          difficulty_(new Label(this, Label::Kind::RightCaption, quiet_lettering)),
          buttons_(new ButtonRow(this)),
          list_(new MessageList(this, tr("Problems"))) {
        set_style(*this, "rule-below");
        set_spoken_role(*this, SpokenRole::Group);
        set_spoken_name(*this, tr("Verdict"));
        heading_->show(tr("Problems"));
        difficulty_->SetToolTip(to_wx(tr(
            "From the decisions, detours and dead ends that a person faces. Compare levels of one game.")));
        // Fixed, so that what is below stays put, and lower where the bots' findings share the panel.
        const Game& game = tab.document().game();
        const int beside_bots = game.solver() ? 140 : 100;
        SetMinSize({-1, scaled(game.bots() ? beside_bots : 200)});
        list_->on_select = [this] {
            const std::size_t row = list_->selected().value_or(lines_.size());
            if (row < lines_.size()) tab_.rule_line_to_show = lines_[row];
            tab_.mark(selected_cells());
        };
        list_->on_activate = [this](std::size_t /*row*/) {
            tab_.mark(tab_.marked().empty() ? selected_cells() : std::vector<Cell>());
        };
    }

    void show_state() override {
        const std::optional<Verdict>& verdict = tab_.analysis().verdict();
        // Without a solver there is no verdict, only faults.
        const bool has_word = verdict && tab_.document().game().solver();
        heading_->Show(!has_word);
        word_->Show(has_word);
        if (has_word) {
            const WinnabilitySign sign = sign_of(verdict->winnability());
            word_->show(sign.word);
            word_->SetForegroundColour(to_wx(sign.colour));
        }
        const std::optional<double> difficulty = has_word ? verdict->difficulty() : std::nullopt;
        difficulty_->show(difficulty ? tr("Difficulty {difficulty}", in_tenths(*difficulty)) : "");
        difficulty_->Show(difficulty.has_value());
        buttons_->show(has_word ? next_steps(*verdict) : std::vector<ButtonState>());
        show_findings(verdict);
    }

    bool Layout() override {
        const wxSize size = GetSize();
        const wxRect line(scaled(panel_padding), scaled(6), size.x - 2 * scaled(panel_padding), scaled(28));
        const int number = difficulty_->unwrapped_width();
        place(*heading_, line);
        place(*word_, {line.x, line.y, line.width - number, line.height});
        place(*difficulty_, {line.x + line.width - number, line.y, number, line.height});
        const int buttons = buttons_->IsShown() ? buttons_->height_for(line.width) + scaled(4) : 0;
        if (buttons_->IsShown()) place(*buttons_, {line.x, line.y + line.height, line.width, buttons});
        const int top = line.y + line.height + buttons;
        place(*list_, {0, top, size.x, size.y - top - 1});
        return true;
    }

private:
    std::vector<ButtonState> next_steps(const Verdict& verdict) {
        std::vector<ButtonState> buttons;
        if (verdict.solvable == Solvable::Yes)
            buttons.push_back({tr("Show solution"), [this] { show_solution(tab_); }, tr("Play the proof")});
        if (const std::optional<StepId> culprit = tab_.analysis().culprit();
            culprit && culprit != tab_.player().shown_step()) {
            buttons.push_back({buttons.empty() ? tr("Go to the edit that broke it") : tr("Since when?"),
                               [this, step = *culprit] { tab_.go_to(step); },
                               tr("Step {step}: {label}", *culprit, tab_.session().label(*culprit))});
        }
        return buttons;
    }

    void show_findings(const std::optional<Verdict>& verdict) {
        std::vector<MessageList::Row> rows;
        cells_.clear();
        lines_.clear();
        if (!verdict) {
            rows.push_back({Icon::Info, theme().quiet_text, tr("Checking…")});
            list_->select(std::nullopt);
            return list_->show(std::move(rows));
        }
        if (verdict->solvable == Solvable::Yes)
            rows.push_back({Icon::Tick, theme().good,
                            verdict->proof.empty() ? tr("Proved winnable.") : verdict->proof,
                            verdict->challenge ? verdict->challenge->cause() : ""});
        if (tab_.analysis().is_deepening())
            rows.push_back({Icon::Info, theme().quiet_text, tr("Searching further…")});
        cells_.resize(rows.size());
        lines_.resize(rows.size());
        for (const Diagnostic& problem : verdict->diagnostics) {
            const bool is_error = problem.severity == Severity::Error;
            const std::optional<Diagnostic> of_rules = placed_in_rules(problem);
            rows.push_back({is_error ? Icon::Error : Icon::Warning, is_error ? theme().bad : theme().warning,
                            problem.message, of_rules ? tr("Line {line} of the rules", of_rules->line) : ""});
            lines_.push_back(of_rules ? std::optional(of_rules->line) : std::nullopt);
            cells_.push_back(problem.cells);
        }
        if (rows.empty()) rows.push_back({Icon::Tick, theme().good, tr("No problems.")});
        list_->show(std::move(rows));
    }

    std::vector<Cell> selected_cells() const {
        const std::size_t row = list_->selected().value_or(cells_.size());
        return row < cells_.size() ? cells_[row] : std::vector<Cell>();
    }

    OpenDocument& tab_;
    Label* heading_;
    Label* word_;
    Label* difficulty_;
    ButtonRow* buttons_;
    MessageList* list_;
    /// Those that each row points at.
    std::vector<std::vector<Cell>> cells_;
    std::vector<std::optional<int>> lines_;
};

}  // namespace

Pane* make_problems(wxWindow* parent, OpenDocument& tab) {
    return new Problems(parent, tab);
}

}  // namespace ludolog::workbench
