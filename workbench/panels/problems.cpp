#include "domain/design/dead_ends.hpp"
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
          buttons_(new ButtonRow(this, 6)),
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
        SetMinSize({-1, scaled(game.bots() ? beside_bots : 250)});
        list_->on_select = [this] {
            tab_.rule_line_to_show = selected().rule_line;
            tab_.mark(selected().cells);
        };
        list_->on_activate = [this](std::size_t /*row*/) {
            tab_.mark(tab_.marked().empty() ? selected().cells : std::vector<Cell>());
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
        wxRect line(scaled(panel_padding), scaled(6), size.x - 2 * scaled(panel_padding), scaled(28));
        const int number = difficulty_->unwrapped_width();
        place(*heading_, line);
        const bool share_a_line = word_->unwrapped_width() + number <= line.width || !difficulty_->IsShown();
        place(*word_, {line.x, line.y, line.width - (share_a_line ? number : 0), line.height});
        if (!share_a_line) line = {line.x, line.GetBottom() + 1, line.width, scaled(20)};
        place(*difficulty_,
              {share_a_line ? line.x + line.width - number : line.x, line.y, number, line.height});
        const int buttons = buttons_->IsShown() ? buttons_->height_for(line.width) + scaled(4) : 0;
        if (buttons_->IsShown()) place(*buttons_, {line.x, line.y + line.height, line.width, buttons});
        const int top = line.y + line.height + buttons;
        place(*list_, {0, top, size.x, size.y - top - 1});
        return true;
    }

private:
    /// A row, and what it points at.
    struct Finding {
        MessageList::Row row;
        std::vector<Cell> cells{};
        std::optional<int> rule_line{};
    };

    std::vector<ButtonState> next_steps(const Verdict& verdict) {
        std::vector<ButtonState> buttons;
        const auto offer_play = [&](std::string label, const Commands& commands, std::string tip) {
            buttons.push_back(
                {std::move(label), [this, commands] { show_play(tab_, commands); }, std::move(tip)});
        };
        if (const Diagnostic* shortcut = shortcut_to_play(verdict)) {
            offer_play(tr("Play the shortcut"), shortcut->commands.value_or(Commands()), shortcut->message);
        } else if (verdict.solvable == Solvable::Yes) {
            buttons.push_back({tr("Show solution"), [this] { show_solution(tab_); }, tr("Play the proof")});
        }
        if (const std::optional<StepId> culprit = tab_.analysis().culprit();
            culprit && culprit != tab_.player().shown_step()) {
            buttons.push_back({buttons.empty() ? tr("Go to the edit that broke it") : tr("Since when?"),
                               [this, step = *culprit] { tab_.go_to(step); },
                               tr("Step {step}: {label}", *culprit, tab_.session().label(*culprit))});
        }
        if (const std::optional<Goal> goal = goal_that_mends(verdict))
            buttons.push_back(
                {tr("Mend…"), [this, goal] { tab_.assistant().ask(*goal); }, tr("Suggest small edits")});
        for (const Remark& remark : verdict.remarks) {
            if (remark.code == "reach" && !remark.commands.empty())
                offer_play(tr("Nearest play"), remark.commands, remark.text);
        }
        if (verdict.winnability() == Winnability::Winnable && shows_dead_ends(tab_.document().game())) {
            const bool is_on = tab_.assistant().shows_dead_ends();
            buttons.push_back(ButtonState{tr("Dead ends"),
                                          [this, is_on] { tab_.assistant().show_dead_ends(!is_on); },
                                          tr("Mark the moves along the solution after which nothing wins")}
                                  .as_switch(is_on));
        }
        return buttons;
    }

    /// The selected one, or else the first.
    const Diagnostic* shortcut_to_play(const Verdict& verdict) const {
        const Diagnostic* found = nullptr;
        for (const Diagnostic& each : verdict.diagnostics) {
            if (each.commands && (found == nullptr || each.message == selected().row.text)) found = &each;
        }
        return found;
    }

    std::optional<Goal> goal_that_mends(const Verdict& verdict) const {
        const Winnability winnability = verdict.winnability();
        const Goal goal = winnability == Winnability::Ambiguous ? Goal::Unique : Goal::Winnable;
        const std::vector<Goal> goals = goals_of(tab_.document().game());
        const bool is_amiss = winnability != Winnability::Winnable && winnability != Winnability::Empty;
        const bool is_fault_of_rules = !verdict.solvable && first_error(verdict.diagnostics) != nullptr &&
                                       placed_in_rules(*first_error(verdict.diagnostics));
        return is_amiss && !is_fault_of_rules && std::ranges::find(goals, goal) != goals.end()
                   ? std::optional(goal)
                   : std::nullopt;
    }

    void add_note(std::string text, std::vector<Cell> cells = {}) {
        findings_.push_back({{Icon::Info, theme().quiet_text, std::move(text)}, std::move(cells)});
    }

    void add_problems(const Diagnostics& problems) {
        for (const Diagnostic& problem : problems) {
            const bool is_error = problem.severity == Severity::Error;
            const std::optional<Diagnostic> of_rules = placed_in_rules(problem);
            findings_.push_back(
                {{is_error ? Icon::Error : Icon::Warning, is_error ? theme().bad : theme().warning,
                  problem.message, of_rules ? tr("Line {line} of the rules", of_rules->line) : ""},
                 problem.cells,
                 of_rules ? std::optional(of_rules->line) : std::nullopt});
        }
    }

    void add_dead_ends() {
        const Assistant& assistant = tab_.assistant();
        const std::size_t count = assistant.dead_ends().size();
        if (assistant.is_finding_dead_ends()) return add_note(tr("Looking for dead ends…"));
        add_note(count == 0 ? tr("No move along the solution was found to lead into a dead end.")
                            : trn("{count} move along the solution leads into a dead end.",
                                  "{count} moves along the solution lead into a dead end.", count));
    }

    void add_findings(const Verdict& verdict) {
        const bool has_shortcut = verdict.winnability() == Winnability::Shortcut;
        if (verdict.solvable == Solvable::Yes && !has_shortcut)
            findings_.push_back(
                {{Icon::Tick, theme().good, verdict.proof.empty() ? tr("Proved winnable.") : verdict.proof,
                  verdict.challenge ? verdict.challenge->cause() : ""}});
        if (tab_.analysis().is_deepening()) add_note(tr("Searching further…"));
        add_problems(verdict.diagnostics);
        if (const auto& simulation = tab_.analysis().simulation()) add_problems(simulation->diagnostics);
        if (verdict.solvable == Solvable::Yes && tab_.assistant().shows_dead_ends()) add_dead_ends();
        for (const Remark& remark : verdict.remarks) add_note(remark.text, remark.cells);
        if (!findings_.empty()) return;
        if (tab_.document().game().bots() && !tab_.analysis().simulation()) return add_note(tr("Checking…"));
        findings_.push_back({{Icon::Tick, theme().good, tr("No problems.")}});
    }

    void show_findings(const std::optional<Verdict>& verdict) {
        findings_.clear();
        if (verdict) {
            add_findings(*verdict);
        } else {
            add_note(tr("Checking…"));
            list_->select(std::nullopt);
        }
        std::vector<MessageList::Row> rows;
        rows.reserve(findings_.size());
        for (const Finding& finding : findings_) rows.push_back(finding.row);
        list_->show(std::move(rows));
    }

    Finding selected() const {
        const std::size_t row = list_->selected().value_or(findings_.size());
        return row < findings_.size() ? findings_[row] : Finding();
    }

    OpenDocument& tab_;
    Label* heading_;
    Label* word_;
    Label* difficulty_;
    ButtonRow* buttons_;
    MessageList* list_;
    std::vector<Finding> findings_;
};

}  // namespace

Pane* make_problems(wxWindow* parent, OpenDocument& tab) {
    return new Problems(parent, tab);
}

}  // namespace ludolog::workbench
