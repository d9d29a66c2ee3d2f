#include "domain/design/overlays.hpp"

#include <cmath>

namespace ludolog {
namespace {

// Each mark has a rim of the opposite shade, since a designer's board may have any colours.
constexpr Colour light_rim = rgb(0xFFFFFF);
constexpr Colour dark_rim = rgb(0x14162A);

double side_of(const Box& box) {
    return std::min(box.width, box.height);
}

void stroke_with_rim(Scene& scene, const Path& path, Colour colour, Colour rim, double width) {
    scene.stroke(path, rim, 1.9 * width);
    scene.stroke(path, colour, width);
}

Path arrow_between(Point from, Point to, double head) {
    const Point way = (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y));
    const Point aside{-way.y, way.x};
    const Point tip = to - way * head;
    return Path::line({from + way * (1.3 * head), tip})
        .add(Path::line({tip - (way + aside) * head, tip, tip - (way - aside) * head}));
}

/// Moved, and if need be shrunk, to lie in `whole`.
Box kept_inside(Box box, const Box& whole) {
    const auto fit = [](double& start, double length, double room) {
        start = length >= room ? (room - length) / 2 : std::clamp(start, 0.0, room - length);
    };
    const double scale = std::min(1.0, std::max(whole.width / box.width, whole.height / box.height));
    box = Box::around(box.centre(), box.width * scale, box.height * scale);
    fit(box.x, box.width, whole.width);
    fit(box.y, box.height, whole.height);
    return box;
}

}  // namespace

void draw_reach(Scene& scene, const View& view, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        const Box box = view.box_of(cell);
        scene.add({Path::circle(box.centre(), 0.11 * side_of(box)), rgb(0x2E90FA), light_rim.faded(0.9),
                   0.035 * side_of(box)});
    }
}

void draw_dead_ends(Scene& scene, const View& view, const std::vector<Choice>& moves) {
    for (const auto& [command, from, to] : moves) {
        const Box box = view.box_of(from);
        const double head = 0.2 * side_of(box);
        const Path cross = Path::line({{-head, -head}, {head, head}})
                               .add(Path::line({{head, -head}, {-head, head}}))
                               .place({1, box.centre()});
        const Point end = view.box_of(to).centre();
        stroke_with_rim(scene, end == box.centre() ? cross : arrow_between(box.centre(), end, head),
                        rgb(0xE5322D), light_rim, 0.38 * head);
    }
}

void draw_locks(Scene& scene, const View& view, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        const Box box = view.box_of(cell);
        // The level may have shrunk since.
        if (!scene.box().contains(box.centre())) continue;
        const double unit = side_of(box) / 10;
        const Point at{box.right() - 2.2 * unit, box.y + 2.9 * unit};
        scene.fill(Path::rectangle(box), rgb(0x7A7F99).faded(0.25));
        stroke_with_rim(scene, Path::circle(at - Point{0, unit}, 0.75 * unit), light_rim, dark_rim,
                        0.32 * unit);
        scene.add({Path::rectangle(Box::around(at, 2.4 * unit, 1.8 * unit), 0.3 * unit), light_rim, dark_rim,
                   0.16 * unit});
    }
}

Scene close_up(const AnyLevel& level, const std::vector<Cell>& cells, double aspect, Look look) {
    constexpr double cells_around = 2.5;
    look.is_still = true;
    const std::unique_ptr<Session> edit = level.game().edit(level, 0);
    const std::unique_ptr<View> view = edit->make_view();
    view->show(edit->state(0));
    Scene whole = view->draw(look, 0);
    std::vector<Box> boxes;
    std::optional<Box> wanted;
    for (const Cell cell : cells) {
        const Box box = view->box_of(cell);
        if (box.width <= 0) continue;
        boxes.push_back(box);
        const Box around = box.inset(-cells_around * side_of(box));
        wanted = around.united(wanted.value_or(around));
    }
    const Box part = wanted.value_or(whole.box());
    const double height = std::max(part.height, part.width / aspect);
    const Box shown = kept_inside(Box::around(part.centre(), height * aspect, height), whole.box());
    for (const Box& box : boxes)
        stroke_with_rim(whole, Path::rectangle(box, 0.12 * side_of(box)), rgb(0xFFD43B), dark_rim,
                        std::min(shown.height / 45, side_of(box) / 9));
    Scene scene(shown.width, shown.height);
    scene.embed(whole, whole.box().moved(shown.corner() * -1));
    return scene;
}

}  // namespace ludolog
