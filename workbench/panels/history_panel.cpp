#include <cmath>

#include "domain/core/text.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/panels/step_menu.hpp"
#include "workbench/panels/winnability_sign.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/scrolled_surface.hpp"

namespace ludolog::workbench {
namespace {

/// Composes only the rows in sight, so its cost does not grow with the history.
class HistoryPanel final : public Surface {
public:
    HistoryPanel(wxWindow* parent, TabHistory& history)
        : Surface(parent, "steps", &Theme::panel), history_(history) {
        set_spoken_role(*this, SpokenRole::List);
        set_spoken_name(*this, tr("History"));
    }

private:
    static constexpr double row_height = 27;
    static constexpr double lane_width = 13;

    static std::string spot_of(StepId step) { return fmt::format("step {}", step); }
    const StepTree& tree() const { return history_.tree(); }

    std::size_t row_at(double y) const {
        const auto last = static_cast<double>(rows_.count() - 1);
        return static_cast<std::size_t>(std::clamp(std::floor((y + scroll()) / row_height), 0.0, last));
    }

    double top_of(std::size_t row) const { return static_cast<double>(row) * row_height; }

    Point dot_of(StepId step) const {
        // A line from far above need only start out of sight.
        const double y = std::clamp(top_of(rows_.row_of(step)) + row_height / 2 - scroll(), -4 * row_height,
                                    room().height + 4 * row_height);
        return {panel_padding + 6 + lane_width * rows_.lanes().lane_of(step), y};
    }

    std::string first_focus() const override {
        return spot_of(rows_.last_of(std::clamp(followed_row_, row_at(0), row_at(room().height - 1))));
    }

    void follow_history() {
        const bool is_new =
            std::exchange(history_number_, history_.history_number()) != history_.history_number();
        if (is_new) {
            rows_ = {};
            previewed_.reset();
        }
        rows_.update(history_);
        const std::size_t shown = rows_.row_of(history_.shown_step());
        const bool has_moved = std::exchange(followed_row_, shown) != shown;
        if (is_new || has_moved || std::exchange(height_, room().height) != room().height) {
            reveal(top_of(shown) - row_height, 3 * row_height);
            focus_spot(spot_of(rows_.last_of(shown)));
        }
    }

    double compose(Scene& scene) override {
        follow_history();
        // One row more on each side gives the arrow keys somewhere to go.
        const std::size_t first = row_at(-row_height);
        const std::size_t last = row_at(room().height + row_height);
        history_.ask_for_verdicts(rows_.first_of(first), rows_.last_of(last));
        pointed_at_.reset();
        for (std::size_t row = first; row <= last; ++row) add_row(scene, row);
        std::vector<StepId> lines =
            rows_.lanes().lines_through(tree(), rows_.first_of(first), rows_.last_of(last));
        std::erase_if(lines, [this](StepId step) { return rows_.first_of(rows_.row_of(step)) != step; });
        for (const bool on_branch : {false, true}) {
            for (const StepId step : lines) {
                if (tree().leads_to_head(step) == on_branch) draw_line(scene, step);
            }
        }
        for (std::size_t row = first; row <= last; ++row) draw_dot(scene, rows_.first_of(row));
        if (pointed_at_) draw_preview(scene, *pointed_at_);
        return top_of(rows_.count()) + 6;
    }

    std::string label_of(std::size_t row) const {
        return history_.label(rows_.first_of(row), rows_.last_of(row));
    }

    Colour colour_of(StepId step) const {
        return tree().leads_to_head(step) ? theme().accent : theme().quiet_text;
    }

    std::string spoken_row(StepId step, const std::string& label, bool is_shown) const {
        const std::optional<Winnability> winnability = history_.winnability_of(step);
        const std::string branch = tree().leads_to_head(step) ? "" : tr("Undone");
        return summary_line({tr("Step {step}: {label}", step, label),
                             winnability ? sign_of(*winnability).word : "",
                             is_shown ? tr("Current") : branch});
    }

    void add_row(Scene& scene, std::size_t index) {
        const StepId step = rows_.last_of(index);
        const Box row{6, top_of(index) - scroll(), room().width - 8, row_height};
        const std::string_view name = tree().name_of(step);
        std::string label = name.empty() ? label_of(index) : std::string(name);
        if (rows_.was_saved_at(step)) label = tr("Saved: {label}", label);
        const bool stands_out = !name.empty() || rows_.was_saved_at(step);
        const std::size_t folded = rows_.folded_behind(rows_.first_of(index)).value_or(0);
        if (folded > 0) label = trn("+{count} · {label}", "+{count} · {label}", folded, label);
        const bool is_shown = index == followed_row_;
        const double left = panel_padding + 8 + lane_width * rows_.lanes().count();
        const double number_width = 10 + 7.5 * static_cast<double>(fmt::format("{}", step).size());
        const Box label_box{left, row.y, row.right() - left - number_width - (history_.is_judged() ? 18 : 0),
                            row.height};
        const Colour ink = tree().leads_to_head(rows_.first_of(index)) ? theme().text : theme().quiet_text;
        if (is_shown) scene.fill(Path::rectangle(row, 7), theme().accent.faded(0.14));
        const TextStyle style{13, stands_out ? theme().accent : ink, Align::Left, is_shown || stands_out};
        const SpotState state = add_spot({.name = spot_of(step),
                                          .box = row,
                                          .on_click = [this, step] { history_.go_to(step); },
                                          .tip = text_width(label, style) > label_box.width ? label : "",
                                          .spoken = spoken_row(step, label, is_shown)});
        if (state.hovered || state.pressed)
            scene.fill(Path::rectangle(row, 7), theme().text.faded(state.pressed ? 0.16 : 0.08));
        scene.write(label, label_box, style);
        if (const std::optional<Winnability> winnability = history_.winnability_of(step))
            draw_icon(scene, sign_of(*winnability).icon, {label_box.right() + 9, row.centre().y},
                      sign_of(*winnability).colour, 13);

        const Box number{row.right() - number_width - 6, row.y, number_width + 6, row.height};
        const SpotState naming =
            add_spot({.name = fmt::format("name {}", step),
                      .box = number,
                      .on_click = [this, step] { CallAfter([this, step] { history_.ask_and_name(step); }); },
                      .tip = tr("Name this step"),
                      .takes_focus = false});
        if (!state.hovered && !naming.hovered)
            return scene.write(fmt::format("{}", step), number.moved({-6, 0}),
                               {11.5, theme().quiet_text, Align::Right});
        pointed_at_ = step;
        draw_icon(scene, Icon::Pencil, number.centre(), naming.hovered ? theme().accent : theme().quiet_text,
                  14);
    }

    /// A card in the half of the panel where the pointer is not.
    void draw_preview(Scene& scene, StepId step) {
        if (std::exchange(previewed_, step) != step)
            preview_ = history_.preview(rows_.first_of(rows_.row_of(step)), step, theme().look);
        if (!preview_) return;
        const double height = std::min(240.0, (room().height - row_height) / 2 - 8);
        if (height < 70) return;
        const bool is_above = dot_of(step).y > room().height / 2;
        const Box card{10, is_above ? 4 : room().height - height - 6, room().width - 16, height};
        scene.add({Path::rectangle(card.inset(0.5), 12), theme().card, theme().quiet_text.faded(0.6), 1});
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
        const bool is_head = rows_.row_of(step) == rows_.row_of(tree().head());
        scene.add({Path::circle(dot_of(step), is_head ? 5 : 3.2), is_head ? theme().accent : theme().panel,
                   is_head ? theme().accent.faded(0.3) : colour_of(step), is_head ? 5 : 1.8});
    }

    void on_spot_menu(const Spot& spot, wxPoint at) override {
        // Later, since a menu runs an event loop of its own.
        CallAfter([this, at, step = rows_.last_of(row_at(spot.box.centre().y))] {
            PopupMenu(make_step_menu(history_, rows_, rows_.row_of(step), [this] { recompose(); }).get(), at);
        });
    }

    TabHistory& history_;
    std::optional<StepId> pointed_at_;
    std::optional<StepId> previewed_;
    std::optional<TabHistory::Preview> preview_;
    HistoryOutline rows_;
    int history_number_ = 0;
    std::size_t followed_row_ = 0;
    double height_ = 0;
};

}  // namespace

Pane* make_history(wxWindow* parent, TabHistory& history) {
    auto* pane = new ScrolledSurface(parent, "history");
    pane->hold(new HistoryPanel(pane, history));
    return pane;
}

}  // namespace ludolog::workbench
