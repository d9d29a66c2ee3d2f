#include <cmath>

#include "domain/core/text.hpp"
#include "workbench/panels/panels.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/label.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/scrolled_surface.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

/// The bar or the effect of that label in the chart of that title, if there is one.
template <class Row>
const Row* row_in(const std::optional<SimulationReport>& report, const std::string& title,
                  std::vector<Row> SimulationReport::Chart::*rows, const std::string& label) {
    if (!report) return nullptr;
    for (const SimulationReport::Chart& chart : report->charts) {
        for (const Row& row : chart.*rows) {
            if (chart.title == title && row.label == label) return &row;
        }
    }
    return nullptr;
}

/// What the bots have found, as bars with their 95% intervals. A pointer marks where each ended one step ago.
class BalanceChart final : public Surface {
public:
    BalanceChart(wxWindow* parent, OpenDocument& tab) : Surface(parent, "chart", &Theme::panel), tab_(tab) {
        set_spoken_role(*this, SpokenRole::Chart);
        set_spoken_name(*this, tr("Balance"));
    }

private:
    static constexpr double row_height = 22;

    /// Its places are shares of the track's length.
    struct Row {
        std::string label;
        std::string number;
        std::string words;
        double start = 0;
        double end = 0;
        double low = 0;
        double high = 0;
        Colour colour;
        std::optional<double> earlier_end{};
    };

    double compose(Scene& scene) override {
        const std::optional<SimulationReport>& report = tab_.analysis().simulation();
        if (!report) return 0;
        double y = -scroll();
        int number = 0;
        for (const SimulationReport::Chart& chart : report->charts) {
            y = add_words(scene, chart.title, {12.5, theme().quiet_text}, y + 4) + 2;
            label_width_ = label_width_for(chart);
            for (const SimulationReport::Bar& bar : chart.bars) {
                y = add_row(scene, chart, row_of(chart, bar), fmt::format("bar {}", number++), y);
                if (const auto* earlier = earlier_row(chart, bar))
                    y = add_change(scene, bar.rate, earlier->rate, y);
            }
            for (const SimulationReport::Effect& effect : chart.effects)
                y = add_row(scene, chart, row_of(chart, effect), fmt::format("bar {}", number++), y);
        }
        return y + scroll() + 6;
    }

    const SimulationReport::Bar* earlier_row(const SimulationReport::Chart& chart,
                                             const SimulationReport::Bar& bar) const {
        return row_in(tab_.analysis().simulation_before(), chart.title, &SimulationReport::Chart::bars,
                      bar.label);
    }

    Row row_of(const SimulationReport::Chart& chart, const SimulationReport::Bar& bar) const {
        const Rate& rate = bar.rate;
        Row row{bar.label,
                tr("{rate}%", in_tenths(100 * rate.share())),
                trn("{label}: {rate} of {count} game", "{label}: {rate} of {count} games", rate.games,
                    bar.label, rate.text()),
                0,
                rate.share(),
                rate.low(),
                rate.high(),
                theme().accent.faded(0.6)};
        if (const auto* earlier = earlier_row(chart, bar)) {
            row.earlier_end = earlier->rate.share();
            row.words = summary_line({row.words, tr("Since the last step: {change}",
                                                    Difference::between(rate, earlier->rate).text())});
        }
        return row;
    }

    Row row_of(const SimulationReport::Chart& chart, const SimulationReport::Effect& effect) const {
        // In steps of ten points, so that the scale seldom changes with an edit.
        double reach = 0.1;
        for (const SimulationReport::Effect& each : chart.effects)
            reach = std::max(reach,
                             std::ceil(10 * (std::abs(each.difference.share) + each.difference.margin)) / 10);
        const auto place_of = [&](double share) { return std::clamp(0.5 + share / reach / 2, 0.0, 1.0); };
        const Difference& difference = effect.difference;
        Row row{effect.label,
                difference.points(),
                trn("{label}: {change} in {count} game", "{label}: {change} in {count} games",
                    difference.games, effect.label, difference.text()),
                0.5,
                place_of(difference.share),
                place_of(difference.share - difference.margin),
                place_of(difference.share + difference.margin),
                difference.is_clear() ? theme().accent.faded(0.6) : theme().quiet_text.faded(0.35)};
        if (const auto* earlier = row_in(tab_.analysis().simulation_before(), chart.title,
                                         &SimulationReport::Chart::effects, effect.label)) {
            row.earlier_end = place_of(earlier->difference.share);
            row.words =
                summary_line({row.words, tr("One step ago: {points} points", earlier->difference.points())});
        }
        return row;
    }

    Box row_at(double y) const { return {panel_padding, y, room().width - panel_padding - 4, row_height}; }

    double add_words(Scene& scene, const std::string& words, TextStyle style, double y) const {
        style.wrapped = true;
        Box box = row_at(y);
        box.height = text_height(words, style, box.width);
        scene.write(words, box, style);
        return box.bottom();
    }

    /// It leaves the bars a quarter.
    double label_width_for(const SimulationReport::Chart& chart) const {
        double widest = 84;
        for (const auto& bar : chart.bars) widest = std::max(widest, text_width(bar.label, {12.5}) + 2);
        for (const auto& effect : chart.effects)
            widest = std::max(widest, text_width(effect.label, {12.5}) + 2);
        return std::min(widest, row_at(0).width * 3 / 4 - 52);
    }

    double add_change(Scene& scene, const Rate& rate, const Rate& earlier, double y) {
        const Difference change = Difference::between(rate, earlier);
        return add_words(scene,
                         change.is_clear()
                             ? tr("{points} points since the last step", change.points())
                             : tr("{points} since the last step, maybe by chance", change.points()),
                         {12.5, change.is_clear() ? theme().text : theme().quiet_text, Align::Right}, y);
    }

    double add_row(Scene& scene, const SimulationReport::Chart& chart, const Row& row, std::string name,
                   double y) {
        const Box box = row_at(y);
        // Those just out of sight give the arrow keys somewhere to go.
        if (!box.touches(room().inset(-2 * row_height))) return box.bottom();
        add_spot({.name = std::move(name),
                  .box = box,
                  .tip = chart.method.empty() ? row.words : row.words + "\n" + chart.method,
                  .spoken = summary_line({row.words, chart.title})});
        scene.write(row.label, {box.x, y, label_width_, row_height}, {12.5, theme().text});
        scene.write(row.number, box, {12.5, theme().text, Align::Right});
        const Box track{box.x + label_width_ + 2, y + 5, box.width - label_width_ - 52, row_height - 10};
        const auto x_of = [&](double share) { return track.x + track.width * share; };
        scene.fill(Path::rectangle(track, 3), theme().text.faded(0.07));
        scene.fill(Path::rectangle({x_of(std::min(row.start, row.end)), track.y,
                                    track.width * std::abs(row.end - row.start), track.height}),
                   row.colour);
        scene.fill(Path::rectangle({x_of(0.5) - 0.5, y, 1, row_height}), theme().quiet_text.faded(0.6));
        scene.stroke(Path::line({{x_of(row.low), track.centre().y}, {x_of(row.high), track.centre().y}}),
                     theme().text, 2);
        if (row.earlier_end) {
            const double x = x_of(*row.earlier_end);
            scene.fill(Path::polygon({{x - 3.5, track.y - 3}, {x + 3.5, track.y - 3}, {x, track.y + 3}}),
                       theme().warning);
        }
        return box.bottom();
    }

    OpenDocument& tab_;
    /// Of the chart that is being composed.
    double label_width_ = 0;
};

class Balance final : public Column {
public:
    Balance(wxWindow* parent, OpenDocument& tab)
        : Column(parent, "balance"),
          tab_(tab),
          heading_(add(new Label(this, Label::Kind::Caption, heading_lettering),
                       {.margin = panel_padding, .gap_above = 10})),
          remarks_(add(new Label(this, Label::Kind::Message, {.scale = 0.96}),
                       {.margin = panel_padding, .gap_above = 6})),
          chart_(add(new ScrolledSurface(this, "charts"), {.gap_above = 2, .share = 1})) {
        set_style(*this, "rule-below");
        heading_->show(tr("Balance"));
        chart_->hold(new BalanceChart(chart_, tab));
        // Leaves the rule in sight.
        add(new Pane(this), {})->SetMinSize({-1, 1});
    }

    void show_state() override {
        const BackgroundAnalysis& analysis = tab_.analysis();
        const bool has_errors = analysis.verdict() && first_error(analysis.verdict()->diagnostics) != nullptr;
        const std::string waiting =
            has_errors ? tr("The bots play once the errors are mended.") : tr("The bots are playing…");
        remarks_->show(analysis.simulation() ? sentences(analysis.simulation()->remarks) : waiting);
        set_style(*remarks_, "quiet", !analysis.simulation());
        chart_->show_state();
    }

private:
    OpenDocument& tab_;
    Label* heading_;
    Label* remarks_;
    ScrolledSurface* chart_;
};

}  // namespace

Pane* make_balance(wxWindow* parent, OpenDocument& tab) {
    return new Balance(parent, tab);
}

}  // namespace ludolog::workbench
