#include "domain/design/contact_sheet.hpp"

#include <cmath>

#include "domain/game/session.hpp"

namespace ludolog {

Scene picture_of(const AnyLevel& level, const Look& look, const std::vector<Cell>& marks) {
    return level.game().edit(level, 0)->picture(0, look, marks);
}

const std::string& title_of(const AnyLevel& level) {
    return level.heading().title.empty() ? level.game_title() : level.heading().title;
}

Scene contact_sheet(const std::string& title, const std::vector<AnyLevel>& levels, const Look& look) {
    constexpr double gap = 24;
    constexpr double head = 104;
    constexpr Box card{0, 0, 360, 310};
    const auto count = static_cast<double>(levels.size());
    const double columns = std::max(1.0, std::ceil(std::sqrt(count)));
    Scene scene(gap + columns * (card.width + gap), head + std::ceil(count / columns) * (card.height + gap));
    const Colour ink = look.dark ? rgb(0xEEF0F6) : rgb(0x23263A);
    scene.fill(Path::rectangle(scene.box()), look.dark ? rgb(0x1B1D27) : rgb(0xF3F4F8));
    scene.write(title, {gap, 18, scene.width() - 2 * gap, 44}, {32, ink, Align::Left, true});
    scene.write(trn("{count} level", "{count} levels", levels.size()), {gap, 62, scene.width() - 2 * gap, 28},
                {20, ink.faded(0.7)});
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const double row = std::floor(static_cast<double>(index) / columns);
        const double column = static_cast<double>(index) - row * columns;
        const Box box = card.moved({gap + column * (card.width + gap), head + row * (card.height + gap)});
        scene.fill(Path::rectangle(box, 14), look.dark ? rgb(0x272A38) : rgb(0xFFFFFF));
        scene.embed(picture_of(levels[index], look),
                    {box.x + 14, box.y + 14, box.width - 28, box.height - 66});
        scene.write(fmt::format("{}  {}", index + 1, title_of(levels[index])),
                    {box.x + 16, box.bottom() - 44, box.width - 32, 32}, {20, ink, Align::Left, true});
    }
    return scene;
}

}  // namespace ludolog
