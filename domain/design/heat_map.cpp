#include "domain/design/heat_map.hpp"

#include <cmath>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// From yellow through green and blue to purple. It only ever gets darker, so it reads without any hue.
Colour colour_at(double share) {
    constexpr std::array stops{rgb(0xFCE94F), rgb(0x6CC95F), rgb(0x21918C), rgb(0x3A528B), rgb(0x440A58)};
    const double along = std::clamp(share, 0.0, 0.9999) * (stops.size() - 1);
    const Colour from = stops.at(static_cast<std::size_t>(along));
    const Colour to = stops.at(static_cast<std::size_t>(along) + 1);
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * (along - std::floor(along)));
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), 255};
}

std::int64_t highest_count(const Heat::Counts& counts) {
    std::int64_t most = 1;
    for (const auto& [cell, count] : counts) most = std::max(most, count);
    return most;
}

}  // namespace

void draw_heat(Scene& scene, const View& view, const Heat::Counts& counts) {
    scene.fill(Path::rectangle(scene.box(), 12), rgb(0xFFFFFF).faded(0.45));
    const auto top = static_cast<double>(highest_count(counts));
    for (const auto& [place, count] : counts) {
        const Box box = view.box_of({place.second, place.first});
        // The level may have shrunk since the play.
        if (!scene.box().contains(box.centre())) continue;
        const double share = static_cast<double>(count - 1) / std::max(1.0, top - 1);
        const double radius = 0.42 * std::min(box.width, box.height);
        scene.add({Path::circle(box.centre(), radius), colour_at(share), rgb(0x23263A), radius / 14});
        const std::string number = std::to_string(count);
        scene.write(number, box,
                    {radius * std::min(1.1, 2.4 / static_cast<double>(number.size())),
                     share < 0.4 ? rgb(0x14162A) : rgb(0xFFFFFF), Align::Centre, true});
    }
}

void draw_heat_legend(Scene& scene, const Box& box, const Heat::Counts& counts, Colour ink) {
    constexpr int bands = 32;
    const double size = 0.8 * box.height;
    if (highest_count(counts) == 1) {
        scene.fill(Path::circle({box.x + size / 2, box.centre().y}, size / 2), colour_at(0));
        return scene.write(tr("Once"), box.inset(1.4 * size, 0), {size, ink});
    }
    const std::string top = trn("{count} time", "{count} times", highest_count(counts));
    const Box bar{box.x + size, box.y + 0.15 * box.height,
                  box.width - size * (1.5 + 0.55 * static_cast<double>(top.size())), 0.7 * box.height};
    for (int band = 0; band < bands; ++band) {
        const double left = bar.width * band / bands;
        scene.fill(Path::rectangle({bar.x + left, bar.y, bar.width - left, bar.height}),
                   colour_at(band / (bands - 1.0)));
    }
    scene.write("1", box, {size, ink});
    scene.write(top, box, {size, ink, Align::Right});
}

Scene heat_picture(const Session& play, const Heat& heat, Look look) {
    constexpr double gap = 32;
    constexpr double head = 110;
    look.is_still = look.reveals = true;
    const Colour ink = look.dark ? rgb(0xEEF0F6) : rgb(0x23263A);
    const std::unique_ptr<View> view = play.make_view();
    view->show(play.state(0));
    const Scene board = view->draw(look, 0);
    std::vector<TraceKind> kinds = heat.kinds();
    if (kinds.empty()) kinds.push_back(TraceKind::Clicked);

    const Box map{0, 48, 720, std::clamp(720 * board.height() / board.width(), 120.0, 860.0)};
    const Point pitch{map.width + gap, map.bottom() + 34 + gap};
    const std::size_t columns = std::min<std::size_t>(kinds.size(), 2);
    const auto corner_of = [&](std::size_t column, std::size_t row) {
        return Point{gap + pitch.x * static_cast<double>(column), head + pitch.y * static_cast<double>(row)};
    };
    const Point size = corner_of(columns, (kinds.size() + 1) / 2);
    Scene scene(size.x, size.y);
    scene.fill(Path::rectangle(scene.box()), look.dark ? rgb(0x1B1D27) : rgb(0xFFFFFF));
    const std::string title = play.level(0).heading().title;
    scene.write(title.empty() ? play.level(0).game_title() : title, {gap, 20, size.x - 2 * gap, 44},
                {32, ink, Align::Left, true});
    scene.write(heat.summary(), {gap, 64, size.x - 2 * gap, 30}, {22, ink});
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const Point corner = corner_of(index % columns, index / columns);
        scene.write(label_of(kinds[index]), Box{0, 4, map.width, 36}.moved(corner),
                    {24, ink, Align::Left, true});
        Scene heated = board;
        draw_heat(heated, *view, heat.of(kinds[index]));
        scene.embed(heated, map.moved(corner));
        draw_heat_legend(scene, Box{0, map.bottom() + 10, 400, 24}.moved(corner), heat.of(kinds[index]), ink);
    }
    return scene;
}

}  // namespace ludolog
