#include "workbench/widgets/icons.hpp"

namespace ludolog::workbench {
namespace {

/// Icons are drawn in a square from -10 to 10.
constexpr double design_size = 20;

Path lines(std::initializer_list<Path> parts) {
    Path all;
    for (const Path& part : parts) all.add(part);
    return all;
}

Path curved_arrow(double towards) {
    Path path = Path::line({{3 * towards, -7}, {7 * towards, -3}, {3 * towards, 1}});
    path.move_to({7 * towards, -3}).line_to({-2 * towards, -3});
    path.bend_to({-7 * towards, -3}, {-7 * towards, 2})
        .bend_to({-7 * towards, 7}, {-2 * towards, 7})
        .line_to({towards, 7});
    return path;
}

Path chevron(double towards, double shift) {
    return Path::line(
        {{(shift - 2.5) * towards, -5}, {(shift + 2.5) * towards, 0}, {(shift - 2.5) * towards, 5}});
}

Path upright(double x, double top, double bottom) {
    return Path::line({{x, top}, {x, bottom}});
}

Path across(double y, double reach) {
    return Path::line({{-reach, y}, {reach, y}});
}

Path cross(double reach) {
    return lines(
        {Path::line({{-reach, -reach}, {reach, reach}}), Path::line({{reach, -reach}, {-reach, reach}})});
}

Path corners() {
    Path path;
    for (const Point corner : {Point{-7, -7}, Point{7, -7}, Point{7, 7}, Point{-7, 7}}) {
        path.add(Path::line({{corner.x, corner.y * 0.4}, corner, {corner.x * 0.4, corner.y}}));
    }
    return path;
}

Path outline_of(Icon icon) {
    const Path ring = Path::circle({}, 8);
    const Path window = Path::rectangle({-8, -6.5, 16, 13}, 2.5);
    switch (icon) {
        case Icon::None: return {};
        case Icon::Undo: return curved_arrow(-1);
        case Icon::Redo: return curved_arrow(1);
        case Icon::Plus: return lines({across(0, 6), upright(0, -6, 6)});
        case Icon::Minus: return across(0, 6);
        case Icon::Fit: return corners();
        case Icon::Close: return cross(4.5);
        case Icon::Home:
            return Path::polygon({{-7, 7.5},
                                  {-7, -1.5},
                                  {0, -8},
                                  {7, -1.5},
                                  {7, 7.5},
                                  {2.2, 7.5},
                                  {2.2, 2},
                                  {-2.2, 2},
                                  {-2.2, 7.5}});
        case Icon::Play: return Path::polygon({{-4, -6}, {6, 0}, {-4, 6}});
        case Icon::Pause:
            return lines({Path::rectangle({-5, -6, 2.5, 12}), Path::rectangle({2.5, -6, 2.5, 12})});
        case Icon::First: return lines({chevron(-1, -2), upright(-5, -5, 5)});
        case Icon::Last: return lines({chevron(1, -2), upright(5, -5, 5)});
        case Icon::Previous: return chevron(-1, 0);
        case Icon::Next: return chevron(1, 0);
        case Icon::Down: return Path::line({{-5, -2.5}, {0, 2.5}, {5, -2.5}});
        case Icon::LeftPanel: return lines({window, upright(-2.5, -6.5, 6.5)});
        case Icon::RightPanel: return lines({window, upright(2.5, -6.5, 6.5)});
        case Icon::Pencil:
            return lines({Path::polygon({{-7, 7}, {-6, 2.5}, {3.5, -7}, {7, -3.5}, {-2.5, 6}}),
                          Path::line({{1, -4.5}, {4.5, -1}})});
        case Icon::Sliders:
            return lines({across(-4, 7.5), across(4, 7.5), upright(3, -7, -1), upright(-3, 1, 7)});
        case Icon::Folder:
            return Path::polygon({{-8, 6.5}, {-8, -6.5}, {-2.5, -6.5}, {-0.5, -4}, {8, -4}, {8, 6.5}});
        case Icon::Bin:
            return lines(
                {across(-5, 7), Path::line({{-5, -5}, {-4.2, 7.5}, {4.2, 7.5}, {5, -5}}), across(-8, 2.5)});
        case Icon::Copy:
            return lines(
                {Path::rectangle({-3, -3, 10.5, 10.5}, 2), Path::line({{-7, 3.5}, {-7, -7}, {3.5, -7}})});
        case Icon::Letter:
            return lines({Path::line({{-8, 6}, {-3.5, -6}, {1, 6}}), Path::line({{-6.3, 2}, {-0.7, 2}}),
                          upright(6, -7.5, 7.5)});
        case Icon::Brackets:
            return lines({Path::line({{-4.5, -7}, {-8, -7}, {-8, 7}, {-4.5, 7}}),
                          Path::line({{4.5, -7}, {8, -7}, {8, 7}, {4.5, 7}}),
                          Path::line({{-2, -3.5}, {2.5, 0}, {-2, 3.5}})});
        case Icon::Camera:
            return lines({Path::rectangle({-8.5, -5.5, 12, 11}, 2.5),
                          Path::line({{3.5, -1.5}, {8.5, -4.5}, {8.5, 4.5}, {3.5, 1.5}})});
        case Icon::Flag:
            return Path::line({{-5.5, 8}, {-5.5, -7.5}, {7, -7.5}, {3.5, -3}, {7, 1.5}, {-5.5, 1.5}});
        case Icon::Tick: return lines({ring, Path::line({{-3.6, 0.2}, {-1, 2.8}, {3.6, -2.4}})});
        case Icon::Warning:
            return lines(
                {Path::polygon({{0, -8}, {8.5, 7}, {-8.5, 7}}), upright(0, -2.2, 1), upright(0, 4, 4.1)});
        case Icon::Error: return lines({ring, cross(2.8)});
        case Icon::Info: return lines({ring, upright(0, -0.3, 3.8), upright(0, -3.7, -3.6)});
    }
    return {};
}

}  // namespace

void draw_icon(Scene& scene, Icon icon, Point centre, Colour colour, double size) {
    Path path = outline_of(icon);
    path.place({size / design_size, centre});
    const bool is_solid = icon == Icon::Play || icon == Icon::Pause;
    scene.add({std::move(path), is_solid ? colour : Colour{}, colour, 1.75 * size / design_size});
}

Scene icon_scene(Icon icon, Colour colour, double size) {
    Scene scene(size, size);
    draw_icon(scene, icon, scene.box().centre(), colour, size);
    return scene;
}

Scene emblem() {
    constexpr Colour white = rgb(0xFFFFFF);
    constexpr Colour gold = rgb(0xFBBF24);
    Scene scene(64, 64);
    scene.fill(Path::rectangle(scene.box(), 15), rgb(0x1D6FDB));
    Path branch;
    branch.move_to({21, 16}).line_to({21, 35}).bend_to({21, 47}, {33, 47}).line_to({45, 47});
    branch.move_to({21, 22}).bend_to({21, 31}, {30, 31}).line_to({41, 31});
    scene.stroke(branch, white, 5);
    scene.fill(lines({Path::circle({21, 16}, 6), Path::circle({41, 31}, 5)}), white);
    scene.fill(Path::circle({45, 47}, 7), gold);
    return scene;
}

}  // namespace ludolog::workbench
