#include "domain/games/onetouch/rules.hpp"

#include "domain/games/onetouch/art.hpp"
#include "domain/games/onetouch/check.hpp"
#include "domain/games/onetouch/generate.hpp"

namespace ludolog::onetouch {

GameInfo Rules::info() {
    return {.name = name,
            .title = tr("One Touch Draw"),
            .tagline = tr("Draw the whole figure in one line, along every edge exactly once.")};
}

Settings Rules::settings() {
    return Settings({Property::number("age", tr("Player's age"), 8, 0, 120).asked()});
}

Scene Rules::cover(const Look& look) {
    Line line({{},
               {{500, 0}, {100, 380}, {900, 380}, {100, 1000}, {900, 1000}},
               {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}});
    for (const PointId point : {3U, 1U, 0U, 2U, 3U, 4U, 2U}) line.go(point);
    const Sheet sheet = Sheet::for_play(line.level());
    Look still = look;
    still.is_still = true;
    Scene scene = draw_figure(line, sheet, line.stops().size(), still);
    draw_face(scene, sheet.at(line.level().points[line.tip()]), 1.3 * sheet.radius, Status::Playing);
    return scene;
}

Verdict Rules::check(const Level& level) {
    return onetouch::check(level);
}

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    onetouch::prove(level, budget, verdict);
}

Result<Level> Rules::generate(const Settings& settings, Random& random) {
    return onetouch::generate(Recipe(settings.number("age")), random);
}

}  // namespace ludolog::onetouch
