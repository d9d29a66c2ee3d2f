#include <set>

#include "cli/support/input.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "domain/history/lanes.hpp"
#include "domain/history/save_marks.hpp"
#include "persistence/documents/campaign_document.hpp"
#include "persistence/system/host.hpp"

namespace ludolog::cli {
namespace {

const char* line_glyph(bool forks, bool passes, bool is_crossed, bool is_right_of_dot) {
    if (forks && is_crossed) return "┬";
    if (forks) return is_right_of_dot ? "╮" : "╭";
    if (passes) return "│";
    return is_crossed ? "─" : " ";
}

/// One row of the tree: the step's dot, the lines that pass it, and those that fork from it.
std::string tree_row(const StepTree& tree, const Lanes& lanes, StepId step) {
    const auto count = static_cast<std::size_t>(lanes.count());
    const auto own = static_cast<std::size_t>(lanes.lane_of(step));
    std::vector<bool> passes(count);
    std::vector<bool> forks(count);
    std::size_t first = own;
    std::size_t last = own;
    for (const StepId other : lanes.lines_through(tree, step, step)) {
        const auto lane = static_cast<std::size_t>(lanes.lane_of(other));
        (tree.parent(other) == step ? forks : passes)[lane] = true;
        if (!forks[lane]) continue;
        first = std::min(first, lane);
        last = std::max(last, lane);
    }
    std::string row;
    for (std::size_t lane = 0; lane < count; ++lane) {
        const bool is_crossed = lane > first && lane < last;
        const char* const dot = step == tree.head() ? "●" : "○";
        row += lane == own ? dot : line_glyph(forks[lane], passes[lane], is_crossed, lane > own);
        row += lane >= first && lane < last ? "─" : " ";
    }
    return row;
}

std::set<StepId> saved_set_of(const StepTree& tree) {
    const std::vector<StepId> steps = saved_steps(tree);
    return {steps.begin(), steps.end()};
}

void print_tree(const auto& session) {
    const StepTree& tree = session.tree();
    const Style& style = output().style();
    Lanes lanes;
    lanes.update(tree);
    const std::set<StepId> saved = saved_set_of(tree);
    const auto mark_of = [&](StepId step) {
        return saved.contains(step) ? "  " + style.paint(tr("Saved"), Ink::Yellow) : "";
    };
    // The start is no step, but the branches that leave it need a row to fork from.
    if (tree.steps() > 0)
        output().write(style.paint(tree_row(tree, lanes, 0), Ink::Blue) + tr("Start") + mark_of(0) + "\n");
    for (StepId step = 1; step <= tree.steps(); ++step) {
        const std::string number = fmt::format("{:>{}}", step, std::to_string(tree.steps()).size());
        const std::string command = fmt::format("  ({})", printable(tree.command(step)));
        const std::string name =
            tree.name_of(step).empty()
                ? ""
                : style.paint(fmt::format("[{}] ", printable(tree.name_of(step))), Ink::Yellow);
        output().write(fmt::format(
            "{}{}  {}{}{}{}\n", style.paint(tree_row(tree, lanes, step), Ink::Blue), number, name,
            style.paint(printable(session.label(step)), step == tree.head() ? Ink::Green : Ink::Plain),
            style.paint(command, Ink::Faint), mark_of(step)));
    }
}

void print_json(const auto& session) {
    const StepTree& tree = session.tree();
    const std::set<StepId> saved = saved_set_of(tree);
    for (const Record& record : tree.records()) {
        if (record.kind != Record::Kind::Step) continue;
        Value::Object line{{"step", record.step},
                           {"parent", tree.parent(record.step)},
                           {"command", tree.command(record.step)},
                           {"label", session.label(record.step)},
                           {"time", record.time}};
        if (!tree.name_of(record.step).empty()) line.push_back({"name", tree.name_of(record.step)});
        if (saved.contains(record.step)) line.push_back({"saved", true});
        output().write_json(line);
    }
}

class Log final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("log", tr("Show the history tree"),
                        "  ludolog log game.ludolog\n"
                        "  ludolog log game.ludolog --json");
        input_.declare(syntax, "FILE",
                       tr("A journal, a transcript, a saved game, or a level whose history is kept"));
        syntax.flag("--json", json_, tr("Print one line of JSON for each step"));
    }

    Exit run() override {
        if (!input_.is_campaign() || input_.path() == "-")
            return print(*input_.load_with_history().take_history());
        try {
            const std::unique_ptr<CampaignHistory> history =
                read_campaign_history(HistoryStore(state_folder()), input_.path());
            if (history) return print(*history);
        } catch (const BadInput& fault) {
            report(input_.path(), {fault.diagnostic()});
            return Exit::Refused;
        }
        // It has none of its own, so this asks for a level.
        return print(*input_.load_with_history().take_history());
    }

private:
    Exit print(const auto& history) const {
        if (json_) {
            print_json(history);
        } else {
            print_tree(history);
        }
        return Exit::Fine;
    }

    Input input_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> log_command() {
    return std::make_unique<Log>();
}

}  // namespace ludolog::cli
