#include <cmath>

#include "domain/core/lanes.hpp"
#include "domain/core/text.hpp"
#include "workbench/desk/panels.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"

namespace ludolog::workbench {
namespace {

/// Composes only the rows in sight, so its cost does not grow with the history.
class HistoryPanel final : public Surface {
public:
    HistoryPanel(wxWindow* parent, Desk& desk) : Surface(parent, "history", &Theme::panel), desk_(desk) {}

private:
    static constexpr double row_height = 27;
    static constexpr double lane_width = 13;

    static std::string spot_of(StepId step) { return cat("step ", step); }
    const StepTree& tree() const { return desk_.session().tree(); }

    StepId step_at(double y) const {
        return static_cast<StepId>(
            std::clamp(std::floor((y + scroll()) / row_height), 0.0, 1.0 * tree().steps()));
    }

    Point dot_of(StepId step) const {
        // A line from far above need only start out of sight.
        const double y =
            std::clamp((step + 0.5) * row_height - scroll(), -4 * row_height, room().height + 4 * row_height);
        return {panel_padding + 6 + lane_width * lanes_.lane_of(step), y};
    }

    std::string first_focus() const override {
        return spot_of(std::clamp(desk_.shown_step(), step_at(0), step_at(room().height - 1)));
    }

    void follow_desk() {
        const bool is_new = std::exchange(session_number_, desk_.session_number()) != desk_.session_number();
        if (is_new) lanes_ = {};
        lanes_.update(tree());
        const bool has_moved = std::exchange(followed_, desk_.shown_step()) != desk_.shown_step();
        if (is_new || has_moved || std::exchange(height_, room().height) != room().height) {
            reveal((followed_ - 1.0) * row_height, 3 * row_height);
            focus_spot(spot_of(followed_));
        }
    }

    double compose(Scene& scene) override {
        follow_desk();
        // One row more on each side gives the arrow keys somewhere to go.
        const StepId first = step_at(-row_height);
        const StepId last = step_at(room().height + row_height);
        for (StepId step = first; step <= last; ++step) add_row(scene, step);
        const std::vector<StepId> lines = lanes_.lines_through(tree(), first, last);
        for (const bool on_branch : {false, true}) {
            for (const StepId step : lines) {
                if (tree().leads_to_head(step) == on_branch) draw_line(scene, step);
            }
        }
        for (StepId step = first; step <= last; ++step) draw_dot(scene, step);
        return (tree().steps() + 1.0) * row_height + 6;
    }

    Colour colour_of(StepId step) const {
        return tree().leads_to_head(step) ? theme().accent : theme().quiet_text;
    }

    void add_row(Scene& scene, StepId step) {
        const Box row{6, step * row_height - scroll(), room().width - 18, row_height};
        const std::string label = desk_.session().label(step);
        const bool is_shown = step == desk_.shown_step();
        const double left = panel_padding + 8 + lane_width * lanes_.count();
        const double number_width = 10 + 7.5 * static_cast<double>(cat(step).size());
        const Box label_box{left, row.y, row.right() - left - number_width, row.height};
        const TextStyle style{13, tree().leads_to_head(step) ? theme().text : theme().quiet_text, Align::Left,
                              is_shown};
        const std::string tip = text_width(label, style) > label_box.width ? label : "";
        if (is_shown) scene.fill(Path::rectangle(row, 7), theme().accent.faded(0.14));
        draw_highlight(scene, row, add_spot({spot_of(step), row, [this, step] { desk_.go_to(step); }, tip}));
        scene.write(label, label_box, style);
        scene.write(cat(step), {row.right() - number_width - 6, row.y, number_width, row.height},
                    {11.5, theme().quiet_text, Align::Right});
    }

    void draw_line(Scene& scene, StepId step) const {
        const Point from = dot_of(tree().parent(step));
        const Point to = dot_of(step);
        Path line;
        line.move_to(from);
        if (from.x != to.x) line.curve_to(from + Point{0, 12}, {to.x, from.y + 6}, {to.x, from.y + 20});
        scene.stroke(line.line_to(to), colour_of(step).faded(tree().leads_to_head(step) ? 1 : 0.5), 2);
    }

    void draw_dot(Scene& scene, StepId step) const {
        const bool is_head = step == tree().head();
        scene.add({Path::circle(dot_of(step), is_head ? 5 : 3.2), is_head ? theme().accent : theme().panel,
                   is_head ? theme().accent.faded(0.3) : colour_of(step), is_head ? 5 : 1.8});
    }

    Desk& desk_;
    Lanes lanes_;
    int session_number_ = 0;
    StepId followed_ = 0;
    double height_ = 0;
};

}  // namespace

Surface* make_history(wxWindow* parent, Desk& desk) {
    return new HistoryPanel(parent, desk);
}

}  // namespace ludolog::workbench
