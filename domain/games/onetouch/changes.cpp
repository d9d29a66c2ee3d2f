#include "domain/game/changes.hpp"

#include <set>

#include "domain/games/onetouch/rules.hpp"

namespace ludolog::onetouch {

Changes Rules::changes(const Level& before, const Level& after) {
    const Matching matching = match_by_place(Play::places(Line(before)), Play::places(Line(after)));
    Changes changes;
    CellChanges points;
    for (std::size_t point = 0; point < matching.size(); ++point) {
        const Cell was = before.points[point];
        if (!matching[point]) {
            points.add(tr("Removed a point"), was);
            continue;
        }
        if (const Cell is = after.points[*matching[point]]; is != was)
            changes.push_back({tr("Moved the point at {from} to {to}", describe(was), describe(is)), {is}});
    }
    for (const std::size_t point : newcomers(matching, after.points.size()))
        points.add(tr("Added a point"), after.points[point]);
    points.move_into(changes);

    const auto add_edge_change = [&](Message<2> text, Cell from, Cell to) {
        changes.push_back({tr(text, describe(from), describe(to)), {from, to}});
    };
    std::multiset<std::pair<std::size_t, std::size_t>> added;
    for (const Edge edge : after.edges) added.insert(std::minmax(edge.from, edge.to));
    for (const auto [from, to] : before.edges) {
        if (!matching[from] || !matching[to] ||
            added.extract(std::minmax(*matching[from], *matching[to])).empty())
            add_edge_change(tr_later("Removed the edge from {from} to {to}"), before.points[from],
                            before.points[to]);
    }
    for (const auto& [from, to] : added)
        add_edge_change(tr_later("Added the edge from {from} to {to}"), after.points[from], after.points[to]);
    return changes;
}

}  // namespace ludolog::onetouch
