#include "domain/design/diff.hpp"

#include "domain/design/versions/rule_versions.hpp"

namespace ludolog {

std::vector<Cell> cells_of(const Changes& changes) {
    std::vector<Cell> cells;
    for (const Change& change : changes) cells.insert(cells.end(), change.cells.begin(), change.cells.end());
    return cells;
}

std::vector<Cell> cells_of_step(const Session& play, StepId step) {
    std::vector<Cell> cells;
    if (!play.game().tracer()) return cells;
    play.game().tracer()->trace(play, step, step, [&](StepId /*step*/, const Traces& traces) {
        for (const Trace& each : traces) {
            if (each.kind != TraceKind::Stuck) cells.push_back(each.cell);
        }
    });
    return cells;
}

Changes changes_between(const Session& session, StepId from, StepId to) {
    if (session.mode() == Mode::Edit) {
        Changes changes = rule_changes(session.level(from), session.level(to));
        for (Change& change : session.game().changes(session.level(from), session.level(to)))
            changes.push_back(std::move(change));
        return changes;
    }
    // For a play, list the steps undone back to the common ancestor, then those made from there.
    const StepTree& tree = session.tree();
    Changes back;
    Changes forward;
    while (from != to) {
        if (tree.depth(from) > tree.depth(to)) {
            back.push_back({tr("Undo: {step}", session.label(from)), cells_of_step(session, from)});
            from = tree.parent(from);
        } else {
            forward.push_back({session.label(to), cells_of_step(session, to)});
            to = tree.parent(to);
        }
    }
    back.insert(back.end(), forward.rbegin(), forward.rend());
    return back;
}

}  // namespace ludolog
