#pragma once

#include "domain/scene/text_layout.hpp"

namespace ludolog::workbench {

/// A message across the middle of the projector's picture, for those who stand at the board.
inline void draw_projector_card(Scene& scene, std::string headline, std::string remark) {
    constexpr Colour ink = rgb(0x1C2333);
    const double unit = std::min(scene.width() / 100, scene.height() / 40);
    const double size = 2.6 * unit;
    const double width = 70 * unit;
    const auto lines = static_cast<double>(wrap_text(remark, width / size, room_for).size());
    const Box text = Box::around(scene.box().centre(), width, 9 * unit + lines * line_spacing * size);
    scene.add({Path::rectangle(text.inset(-3 * unit), 2 * unit), rgb(0xFFFFFF), ink, unit / 3});
    constexpr double bold = 1.15;
    const double headline_size = std::min(4.4 * unit, width / (bold * room_for(headline)));
    scene.write(std::move(headline), {text.x, text.y, width, 8 * unit},
                {headline_size, ink, Align::Centre, true});
    scene.write(std::move(remark), {text.x, text.y + 9 * unit, width, text.height - 9 * unit},
                {size, ink, Align::Centre, false, true});
}

/// Grey and thin, so that magnets are still read under it.
inline void draw_pause_sign(Scene& scene) {
    const double unit = std::min(scene.width(), scene.height()) / 100;
    const Point centre{scene.width() / 2, 18 * unit};
    scene.add({Path::circle(centre, 7 * unit), rgb(0xFFFFFF), rgb(0x909090), unit / 2});
    for (const double side : {-2 * unit, 2 * unit})
        scene.stroke(Path::line({centre + Point{side, -3 * unit}, centre + Point{side, 3 * unit}}),
                     rgb(0x909090), 1.5 * unit);
}

}  // namespace ludolog::workbench
