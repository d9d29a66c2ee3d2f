#include "domain/scene/projection.hpp"

namespace ludolog {

std::array<Point, 6> chevron_in(double width, double height) {
    const double arm = std::min(width, height) / 4;
    const double near = arm / 6;
    const double inner = near + arm / 4;
    const double far = near + arm;
    return {{{near, near}, {far, near}, {far, inner}, {inner, inner}, {inner, far}, {near, far}}};
}

Scene draw_calibration(double width, double height) {
    Scene scene(width, height);
    scene.fill(Path::rectangle(scene.box()), rgb(0xFFFFFF));
    Path chevron;
    for (const Point corner : chevron_in(width, height))
        chevron.empty() ? chevron.move_to(corner) : chevron.line_to(corner);
    scene.fill(chevron.close(), rgb(0xFF0000));
    scene.fill(chevron.place({-1, {width, height}}), rgb(0xFF0000));
    return scene;
}

}  // namespace ludolog
