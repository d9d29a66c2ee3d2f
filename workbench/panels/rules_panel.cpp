#include "workbench/panels/rules_panel.hpp"

#include "domain/core/text.hpp"
#include "domain/design/versions/rule_versions.hpp"
#include "workbench/widgets/style_sheet.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

constexpr Millis pause_in_typing = 800;

MessageList::Row row_of_rule(const FiredRule& rule) {
    return {
        rule.was_cancelled ? Icon::Undo : Icon::Play, rule.was_cancelled ? theme().warning : theme().good,
        rule.text,
        summary_line({tr("Line {line}", rule.line), trn("once", "{count} times", rule.times),
                      describe(rule.cells), rule.was_cancelled ? tr("then the turn was cancelled") : ""})};
}

}  // namespace

RulesPanel::RulesPanel(wxWindow* parent, OpenDocument& tab, std::function<void()> focus_board)
    : Column(parent, "source"),
      tab_(tab),
      source_(*tab.document().game().source()),
      heading_(add(new Label(this, Label::Kind::LongCaption, heading_lettering),
                   {.margin = panel_padding, .gap_above = 10})),
      code_(add(new CodeEditor(this, tr("Rules"), source_.highlight), {.gap_above = 8, .share = 3})),
      fired_heading_(add(new Label(this, Label::Kind::LongCaption, heading_lettering),
                         {.margin = panel_padding, .gap_above = 10})),
      fired_list_(add(new MessageList(this, tr("Rules that fired")), {.gap_above = 4, .share = 2})),
      pause_([this] { commit_typing(); }) {
    set_style(*this, "side");
    code_->on_typed = [this] {
        is_typed_ = true;
        pause_.start(pause_in_typing);
    };
    code_->on_escape = std::move(focus_board);
    code_->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        if (is_typed_) pause_.start(0);
    });
    fired_list_->on_select = [this] { show_selected_rule(); };
}

void RulesPanel::commit_typing() {
    pause_.stop();
    if (!std::exchange(is_typed_, false) || tab_.document().mode() != Mode::Edit) return;
    const AnyLevel level = tab_.session().level(tab_.player().shown_step());
    std::string text = code_->text();
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    // The level may have moved on under the typing, as when another program writes its file.
    Settlement ours_wins;
    text = merge_rules(*shown_text_, text, source_.text(level), level, {ours_wins});
    if (text != source_.text(level)) tab_.player().run({source_.command(level, text)});
}

void RulesPanel::show_state() {
    const bool is_edit = tab_.document().mode() == Mode::Edit;
    const AnyLevel level = tab_.session().level(tab_.player().shown_step());
    const std::string& text = source_.text(level);
    code_->follow_theme();
    heading_->show(is_edit && tab_.document().file().is_in_pack() ? tr("Rules, for all levels of the file")
                                                                  : tr("Rules"));
    code_->SetReadOnly(!is_edit || tab_.document().read_only());
    if (!is_typed_) {
        // A last line that is being typed has no end yet.
        if (code_->text() + "\n" != text) code_->show_text(text, shown_text_.has_value());
        if (!shown_text_)
            CallAfter([this, line = source_.first_rule_line(level)] { code_->go_to_line(line); });
        shown_text_ = text;
        show_faults(level);
    }
    fired_heading_->Show(!is_edit);
    fired_list_->Show(!is_edit);
    show_fired_rules();
    if (const std::optional<int> line = std::exchange(tab_.rule_line_to_show, std::nullopt))
        code_->go_to_line(*line);
}

/// The verdict also knows of rules that run without end, but comes later.
void RulesPanel::show_faults(const AnyLevel& level) {
    const std::optional<Verdict>& verdict = tab_.analysis().verdict();
    Diagnostics faults = verdict ? Diagnostics() : source_.faults(level);
    for (const Diagnostic& each : verdict ? verdict->diagnostics : Diagnostics()) {
        if (std::optional<Diagnostic> placed = placed_in_rules(each)) faults.push_back(std::move(*placed));
    }
    code_->show_faults(std::move(faults));
}

void RulesPanel::show_fired_rules() {
    const StepId step = tab_.player().shown_step();
    if (std::exchange(traced_, std::pair(tab_.session_number(), step)) ==
        std::pair(tab_.session_number(), step))
        return;
    const auto* tracing = tab_.player().view().capability<RuleTracing>();
    fired_ = tracing == nullptr ? std::vector<FiredRule>() : tracing->fired_rules();
    fired_heading_->show(fired_.empty() ? tr("No rule fired in step {step}", step)
                                        : trn("{count} rule fired in step {step}",
                                              "{count} rules fired in step {step}", fired_.size(), step));
    std::vector<MessageList::Row> rows;
    std::vector<int> lines;
    for (const FiredRule& rule : fired_) {
        rows.push_back(row_of_rule(rule));
        lines.push_back(rule.line);
    }
    fired_list_->select(std::nullopt);
    fired_list_->show(std::move(rows));
    code_->mark_lines(std::move(lines));
    if (!fired_.empty()) CallAfter([this, line = fired_.front().line] { code_->go_to_line(line); });
}

void RulesPanel::show_selected_rule() {
    const std::size_t row = fired_list_->selected().value_or(fired_.size());
    if (row >= fired_.size()) return tab_.mark({});
    code_->go_to_line(fired_[row].line);
    tab_.mark(fired_[row].cells);
}

}  // namespace ludolog::workbench
