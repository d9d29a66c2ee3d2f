#include "domain/core/text.hpp"
#include "workbench/desk/panels.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"

namespace ludolog::workbench {
namespace {

class Problems final : public Surface {
public:
    Problems(wxWindow* parent, Desk& desk) : Surface(parent, "problems", &Theme::panel), desk_(desk) {
        // Lower where the bots' findings share the panel.
        SetMinSize({-1, scaled(desk.document().game().info().bots.empty() ? 190 : 116)});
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
        double y = draw_heading(scene, "Problems", {panel_padding, 6 - scroll()});
        int number = 0;
        for (const Row& row : rows()) y = add_row(scene, row, cat("problem ", number++), y);
        draw_rule(scene, room().moved({0, room().height - 1}));
        return y + scroll() + 6;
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
