#include "domain/onetouch/rules.hpp"

#include "domain/onetouch/art.hpp"
#include "domain/onetouch/check.hpp"
#include "domain/onetouch/generate.hpp"

namespace ludolog::onetouch {

GameInfo Rules::info() {
    return {.name = name,
            .title = "One Touch Draw",
            .tagline = "Draw the whole figure in one line, along every edge exactly once.",
            .play_rules =
                {"Pick a point, then click or drag from point to point. Draw every edge exactly once.",
                 "You may visit a point again, but do not get stuck!",
                 "Keys: arrows or N choose a point, Space goes there, Backspace takes back, H gives a hint."},
            .edit_rules =
                {"Click to add a point, and drag from one point to another for an edge.",
                 "A figure can be drawn if it is in one piece, and has at most two odd points, where an odd "
                 "number of edges meet. Those are ringed.",
                 "A right click erases a point or an edge.",
                 "Keys: arrows move, Shift+arrows jump to a point, Space clicks, Delete erases, S switches "
                 "snapping."},
            .edit_tools = {{"draw", "Draw", "Click to add a point, also into an edge. Drag to add an edge."},
                           {"move", "Move", "Drag a point."},
                           {"erase", "Erase", "Click a point or an edge to remove it."}},
            .edit_actions = {{"Clear", "clear", "Remove every point and edge"}},
            .settings = Settings({Property::number("age", "Player's age", 8, 0, 120).asked()})};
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

Scene Rules::tool_icon(std::string_view tool, const Look& look) {
    return draw_tool_icon(tool, look);
}

Verdict Rules::check(const Level& level) {
    return onetouch::check(level);
}

void Rules::prove(const Level& level, const Budget& /*budget*/, Verdict& verdict) {
    onetouch::prove(level, verdict);
}

Result<Level> Rules::generate(const Settings& settings, Random& random) {
    return onetouch::generate(Recipe(settings.number("age")), random);
}

}  // namespace ludolog::onetouch
