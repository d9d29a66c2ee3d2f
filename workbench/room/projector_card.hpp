#pragma once

#include "domain/scene/scene.hpp"

namespace ludolog::workbench {

/// A message across the middle of the projector's picture, for those who stand at the board.
inline void draw_projector_card(Scene& scene, std::string headline, std::string remark) {
    constexpr Colour ink = rgb(0x1C2333);
    const double unit = std::min(scene.width() / 100, scene.height() / 40);
    const Box card = Box::around(scene.box().centre(), 76 * unit, 22 * unit);
    scene.add({Path::rectangle(card, 2 * unit), rgb(0xFFFFFF), ink, unit / 3});
    const Box text = card.inset(3 * unit);
    scene.write(std::move(headline), {text.x, text.y, text.width, 8 * unit},
                {4.4 * unit, ink, Align::Centre, true});
    scene.write(std::move(remark), {text.x, text.y + 9.5 * unit, text.width, 8 * unit},
                {2.6 * unit, ink, Align::Centre, false, true});
}

/// Grey and thin, so that magnets are still read under it.
inline void draw_pause_sign(Scene& scene) {
    const double unit = std::min(scene.width(), scene.height()) / 100;
    const Point centre{scene.width() / 2, 10 * unit};
    scene.add({Path::circle(centre, 7 * unit), rgb(0xFFFFFF), rgb(0x909090), unit / 2});
    for (const double side : {-2 * unit, 2 * unit})
        scene.stroke(Path::line({centre + Point{side, -3 * unit}, centre + Point{side, 3 * unit}}),
                     rgb(0x909090), 1.5 * unit);
}

}  // namespace ludolog::workbench
