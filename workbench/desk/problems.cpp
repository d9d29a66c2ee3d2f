#include "domain/core/text.hpp"
#include "workbench/desk/panels.hpp"
#include "workbench/desk/standing_sign.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"

namespace ludolog::workbench {
namespace {

class Problems final : public Surface {
public:
    Problems(wxWindow* parent, Desk& desk) : Surface(parent, "problems", &Theme::panel), desk_(desk) {
        // Lower where the bots' findings share the panel.
        const Game& game = desk.document().game();
        const int beside_bots = game.can_solve() ? 150 : 116;
        SetMinSize({-1, scaled(game.info().bots.empty() ? 214 : beside_bots)});
    }

private:
    struct Row {
        Icon icon;
        Colour colour;
        std::string text;
        std::vector<Cell> cells{};
    };

    std::vector<Row> rows() const {
        const std::optional<Verdict>& verdict = desk_.verdict();
        if (!verdict) return {{Icon::Info, theme().quiet_text, "Checking…"}};
        std::vector<Row> all;
        if (verdict->solvable == Solvable::Yes)
            all.push_back({Icon::Tick, theme().good,
                           cat("Proved winnable", verdict->proof.empty() ? "" : " ", verdict->proof, ".")});
        for (const Diagnostic& problem : verdict->diagnostics) {
            const bool is_error = problem.severity == Severity::Error;
            all.push_back({is_error ? Icon::Error : Icon::Warning, is_error ? theme().bad : theme().warning,
                           problem.message, problem.cells});
        }
        if (all.empty()) all.push_back({Icon::Tick, theme().good, "No problems."});
        return all;
    }

    double compose(Scene& scene) override {
        double y = add_verdict(scene, 8 - scroll());
        int number = 0;
        for (const Row& row : rows()) y = add_row(scene, row, cat("problem ", number++), y);
        draw_rule(scene, room().moved({0, room().height - 1}));
        return y + scroll() + 6;
    }

    /// The standing in a word, the difficulty, and what to do next.
    double add_verdict(Scene& scene, double y) {
        const std::optional<Verdict>& verdict = desk_.verdict();
        const Box line{panel_padding, y, room().width - 2 * panel_padding, 28};
        // A deck has nothing to win, only faults.
        if (!verdict || !desk_.document().game().can_solve())
            return draw_heading(scene, "Problems", {panel_padding, y - 2});
        const StandingSign sign = sign_of(verdict->standing());
        scene.write(sign.word, line, {16, sign.colour, Align::Left, true});
        if (const std::optional<double> difficulty = verdict->difficulty()) {
            scene.write(cat("Difficulty ", in_tenths(*difficulty)), line,
                        {12.5, theme().quiet_text, Align::Right});
            add_spot({.name = "difficulty",
                      .box = line,
                      .tip = "Not a mark out of ten: one more means twice the work for the solver or the "
                             "bot. Compare levels of one game.",
                      .takes_focus = false});
        }
        std::vector<PushButton> buttons;
        if (verdict->solvable == Solvable::Yes)
            buttons.push_back(outlined_button(
                "Show solution", [this] { desk_.show_solution(); }, "Play the proof"));
        if (const std::optional<StepId> culprit = desk_.critic().culprit();
            culprit && culprit != desk_.shown_step()) {
            buttons.push_back(outlined_button(
                buttons.empty() ? "Go to the edit that broke it" : "Since when?",
                [this, step = *culprit] { desk_.go_to(step); },
                cat("Step ", *culprit, ": ", desk_.session().label(*culprit))));
        }
        Point at{panel_padding, line.bottom() + 2};
        for (const PushButton& button : buttons) at.x = button.add_to(*this, scene, at);
        return buttons.empty() ? line.bottom() : at.y + button_height + 4;
    }

    double add_row(Scene& scene, const Row& row, const std::string& name, double y) {
        constexpr double indent = 38;
        const TextStyle style{13, theme().text};
        const double width = room().width - indent - panel_padding;
        const Box box{6, y, room().width - 12, std::ceil(text_height(row.text, style, width)) + 12};
        if (!row.cells.empty()) {
            const bool is_marked = desk_.marked() == row.cells;
            const auto mark = [this, cells = is_marked ? std::vector<Cell>() : row.cells] {
                desk_.mark(cells);
            };
            const SpotState state = add_spot({name, box, mark});
            draw_highlight(scene, box, {state.hovered || is_marked, state.pressed});
        }
        draw_icon(scene, row.icon, {panel_padding + 8, y + 15}, row.colour, 16);
        draw_paragraph(scene, row.text, {indent, y + 6}, width, style);
        return box.bottom();
    }

    Desk& desk_;
};

}  // namespace

Surface* make_problems(wxWindow* parent, Desk& desk) {
    return new Problems(parent, desk);
}

}  // namespace ludolog::workbench
