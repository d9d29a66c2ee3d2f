#include "domain/games/onetouch/edit.hpp"

namespace ludolog::onetouch {

CanvasRules Edit::canvas_rules() {
    return {.collision = CanvasRules::Collision::Merges};
}

Drawing Edit::drawing(const Level& level) {
    Drawing all{{max_coordinate + 1, max_coordinate + 1}};
    for (const Cell point : level.points) all.things.push_back({tr_later("point"), point});
    for (const auto [from, to] : level.edges) all.links.push_back({from, to});
    return all;
}

Result<Level> Edit::redrawn(Level level, const Drawing& drawing) {
    level.points.clear();
    level.edges.clear();
    for (const Thing& thing : drawing.things) {
        if (thing.name != "point" || thing.layer != 0)
            return Refusal{tr("Only points belong in a figure, all on one layer.")};
        level.points.push_back(thing.cell);
    }
    for (const auto [from, to] : drawing.links) level.edges.push_back({from, to});
    if (!level.is_sound())
        return Refusal{tr("A figure has at most {points} points and {edges} edges.", max_points, max_edges)};
    return level;
}

}  // namespace ludolog::onetouch
