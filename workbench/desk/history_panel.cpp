#include <cmath>

#include "domain/core/lanes.hpp"
#include "domain/core/text.hpp"
#include "workbench/desk/panels.hpp"
#include "workbench/desk/standing_sign.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/questions.hpp"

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
    bool is_edit() const { return desk_.document().mode() == Mode::Edit; }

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
        if (is_new) preview_.reset();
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
        if (is_edit()) desk_.critic().want(first, last);
        pointed_at_.reset();
        for (StepId step = first; step <= last; ++step) add_row(scene, step);
        const std::vector<StepId> lines = lanes_.lines_through(tree(), first, last);
        for (const bool on_branch : {false, true}) {
            for (const StepId step : lines) {
                if (tree().leads_to_head(step) == on_branch) draw_line(scene, step);
            }
        }
        for (StepId step = first; step <= last; ++step) draw_dot(scene, step);
        if (pointed_at_) draw_preview(scene, *pointed_at_);
        return (tree().steps() + 1.0) * row_height + 6;
    }

    Colour colour_of(StepId step) const {
        return tree().leads_to_head(step) ? theme().accent : theme().quiet_text;
    }

    void add_row(Scene& scene, StepId step) {
        const Box row{6, step * row_height - scroll(), room().width - 18, row_height};
        const std::string_view name = tree().name_of(step);
        const std::string label = name.empty() ? desk_.session().label(step) : std::string(name);
        const bool is_shown = step == desk_.shown_step();
        const double left = panel_padding + 8 + lane_width * lanes_.count();
        const double number_width = 10 + 7.5 * static_cast<double>(cat(step).size());
        const Box label_box{left, row.y, row.right() - left - number_width - (is_edit() ? 18 : 0),
                            row.height};
        const Colour ink = tree().leads_to_head(step) ? theme().text : theme().quiet_text;
        if (is_shown) scene.fill(Path::rectangle(row, 7), theme().accent.faded(0.14));
        const SpotState state = add_spot({spot_of(step), row, [this, step] { desk_.go_to(step); }});
        draw_highlight(scene, row, state);
        scene.write(label, label_box,
                    {13, name.empty() ? ink : theme().accent, Align::Left, is_shown || !name.empty()});
        if (const std::optional<Standing> standing = desk_.critic().standing_of(step); standing && is_edit())
            draw_icon(scene, sign_of(*standing).icon, {label_box.right() + 9, row.centre().y},
                      sign_of(*standing).colour, 13);

        const Box number{row.right() - number_width - 6, row.y, number_width + 6, row.height};
        const SpotState naming =
            add_spot({.name = cat("name ", step),
                      .box = number,
                      .on_click = [this, step] { CallAfter([this, step] { name_step(this, desk_, step); }); },
                      .tip = "Name this step",
                      .takes_focus = false});
        if (!state.hovered && !naming.hovered)
            return scene.write(cat(step), number.moved({-6, 0}), {11.5, theme().quiet_text, Align::Right});
        pointed_at_ = step;
        draw_icon(scene, Icon::Pencil, number.centre(), naming.hovered ? theme().accent : theme().quiet_text,
                  14);
    }

    /// A card in the half of the panel where the pointer is not.
    void draw_preview(Scene& scene, StepId step) {
        const Session& session = desk_.session();
        if (!preview_ || preview_->step != step) {
            const Changes changes = session.changes(tree().parent(step), step);
            std::vector<Cell> cells;
            for (const Change& change : changes)
                cells.insert(cells.end(), change.cells.begin(), change.cells.end());
            const std::string more =
                changes.size() > 1 ? cat(", and ", counted(changes.size() - 1, "more change")) : "";
            preview_ = {step, session.picture(step, theme().look, cells),
                        changes.empty() ? session.label(step) : changes.front().text + more};
        }
        const double height = std::min(240.0, (room().height - row_height) / 2 - 8);
        if (height < 70) return;
        const bool is_above = dot_of(step).y > room().height / 2;
        const Box card{10, is_above ? 4 : room().height - height - 6, room().width - 26, height};
        draw_card(scene, card, true);
        scene.embed(preview_->picture, {card.x + 8, card.y + 8, card.width - 16, card.height - 50});
        scene.write(preview_->caption, {card.x + 10, card.bottom() - 38, card.width - 20, 35},
                    {12, theme().text, Align::Centre, false, true});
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

    struct Preview {
        StepId step = 0;
        Scene picture;
        std::string caption;
    };

    Desk& desk_;
    std::optional<StepId> pointed_at_;
    std::optional<Preview> preview_;
    Lanes lanes_;
    int session_number_ = 0;
    StepId followed_ = 0;
    double height_ = 0;
};

}  // namespace

void name_step(wxWindow* parent, Desk& desk, StepId step) {
    desk.pause();
    const std::optional<std::string> name =
        ask_text(parent, cat("A name for step ", step, ":"), desk.session().tree().name_of(step));
    if (name) desk.run({cat("name ", step, " ", *name)});
}

Surface* make_history(wxWindow* parent, Desk& desk) {
    return new HistoryPanel(parent, desk);
}

}  // namespace ludolog::workbench
