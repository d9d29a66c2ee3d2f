#include "workbench/home/difficulty_chart.hpp"

#include <algorithm>
#include <cmath>

#include "domain/core/text.hpp"
#include "workbench/panels/winnability_sign.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/painter.hpp"

namespace ludolog::workbench {

DifficultyChart::DifficultyChart(wxWindow* parent, OpenCampaign& tab,
                                 std::function<void(std::size_t)> on_pick)
    : Surface(parent, "curve", &Theme::panel), tab_(tab), on_pick_(std::move(on_pick)) {
    set_spoken_role(*this, SpokenRole::Chart);
    set_spoken_name(*this, tr("The difficulty curve"));
}

std::optional<double> DifficultyChart::difficulty_of(std::size_t index) const {
    const CampaignAnalysis::Standing* standing = tab_.analysis().standing(index);
    return standing == nullptr ? std::nullopt : standing->point.difficulty;
}

DifficultyChart::Flag DifficultyChart::flag_of(std::size_t index) const {
    const CampaignAnalysis::Standing* standing = tab_.analysis().standing(index);
    if (standing != nullptr && standing->winnability == Winnability::Unwinnable) return Flag::Unwinnable;
    const CurveRemarks& remarks = tab_.analysis().remarks(index);
    if (remarks.spike) return Flag::Spike;
    return remarks.repeats ? Flag::Repeat : Flag::None;
}

std::string DifficultyChart::words_for(std::size_t index) const {
    const CampaignAnalysis::Standing* standing = tab_.analysis().standing(index);
    const auto& [spike, repeats] = tab_.analysis().remarks(index);
    const std::optional<double> difficulty = difficulty_of(index);
    return summary_line({fmt::format("{}  {}", index + 1, tab_.listing().level(index).title),
                         standing == nullptr ? tr("Judging…") : sign_of(standing->winnability).word,
                         difficulty ? tr("difficulty {difficulty}", in_tenths(*difficulty)) : "",
                         spike ? tr("Spike of +{rise}", in_tenths(*spike)) : "",
                         repeats ? tr("Repeats level {number}", *repeats + 1) : ""});
}

void DifficultyChart::draw_flag(Scene& scene, Flag flag, Point at) {
    if (flag == Flag::Spike)
        scene.add({Path::polygon({at + Point{0, -7}, at + Point{6.5, 5}, at + Point{-6.5, 5}}),
                   theme().warning, theme().panel, 1.5});
    if (flag == Flag::Repeat)
        scene.add({Path::rectangle(Box::around(at, 9, 9), 1.5), theme().panel, theme().warning, 2});
    if (flag == Flag::Unwinnable) {
        Path cross = Path::line({at + Point{-4, -4}, at + Point{4, 4}});
        scene.stroke(cross.add(Path::line({at + Point{-4, 4}, at + Point{4, -4}})), theme().bad, 2.4);
    }
}

void DifficultyChart::draw_legend(Scene& scene) const {
    const TextStyle style{12, theme().quiet_text};
    scene.write(tr("Difficulty"), {32, 4, 200, 22}, {12.5, theme().quiet_text, Align::Left, true});
    double right = room().width - 32;
    for (const auto& [flag, word] : {std::pair(Flag::Unwinnable, tr("Unwinnable")),
                                     {Flag::Repeat, tr("Repeat")},
                                     {Flag::Spike, trc("of difficulty", "Spike")}}) {
        const double width = text_width(word, style) + 2;
        scene.write(word, {right - width, 4, width, 22}, style);
        draw_flag(scene, flag, {right - width - 12, 15});
        right -= width + 38;
    }
}

// Where there are more levels than columns, each column stands for the one of its levels that most needs a
// look.
double DifficultyChart::compose(Scene& scene) {
    const std::size_t count = tab_.campaign().items.size();
    const Box plot{62, 34, room().width - 94, room().height - 62};
    if (count == 0 || plot.width < 40 || plot.height < 10) return 0;
    draw_legend(scene);
    scene.fill(Path::rectangle({0, room().height - 1, room().width, 1}), theme().line);
    double low = std::numeric_limits<double>::infinity();
    double high = 0;
    for (std::size_t index = 0; index < count; ++index) {
        low = std::min(low, difficulty_of(index).value_or(low));
        high = std::max(high, difficulty_of(index).value_or(0));
    }
    low = std::max(0.0, std::floor(std::min(low, high) - 0.5));
    high = std::max(low + 2, std::ceil(high));
    for (const auto& [value, y] : {std::pair(high, plot.y), {low, plot.bottom()}}) {
        scene.stroke(Path::line({{plot.x, y}, {plot.right(), y}}), theme().line, 1);
        scene.write(fmt::format("{}", value), {plot.x - 40, y - 9, 32, 18},
                    {11, theme().quiet_text, Align::Right});
    }

    const std::size_t columns = std::min(count, static_cast<std::size_t>(plot.width / 5));
    const double pitch = plot.width / static_cast<double>(columns);
    const auto numbered_every = static_cast<std::size_t>(std::ceil((count > 99 ? 64 : 30) / pitch));
    Path curve;
    Path dots;
    std::vector<std::pair<Flag, Point>> flags;
    for (std::size_t column = 0; column < columns; ++column) {
        std::size_t index = column * count / columns;
        for (std::size_t other = index + 1; other < (column + 1) * count / columns; ++other) {
            if (std::pair(flag_of(other), difficulty_of(other)) >
                std::pair(flag_of(index), difficulty_of(index)))
                index = other;
        }
        const Box band{plot.x + pitch * static_cast<double>(column), plot.y - 8, pitch, plot.height + 16};
        const std::optional<double> difficulty = difficulty_of(index);
        const Point at{band.centre().x,
                       plot.bottom() - plot.height * (difficulty.value_or(low) - low) / (high - low)};
        const std::string words = words_for(index);
        const SpotState state = add_spot({.name = fmt::format("point {}", index),
                                          .box = band,
                                          .on_click = [this, index] { on_pick_(index); },
                                          .tip = words,
                                          .spoken = words});
        if (state.hovered) scene.fill(Path::rectangle(band, 4), theme().text.faded(0.08));
        if (column % numbered_every == 0)
            scene.write(std::to_string(column * count / columns + 1),
                        Box::around({at.x, plot.bottom() + 15}, 60, 16),
                        {11, theme().quiet_text, Align::Centre});
        flags.emplace_back(flag_of(index), at);
        if (!difficulty) continue;
        if (curve.empty()) curve.move_to(at);
        curve.line_to(at);
        if (pitch > 9) dots.add(Path::circle(at, 3.2));
    }
    scene.stroke(std::move(curve), theme().accent, 2);
    scene.fill(std::move(dots), theme().accent);
    for (const auto& [flag, at] : flags) draw_flag(scene, flag, at);
    return 0;
}

}  // namespace ludolog::workbench
