#include "domain/games/puzzlescript/advice/roles.hpp"

#include "domain/games/puzzlescript/search/reduction.hpp"
#include "domain/games/puzzlescript/search/rule_survey.hpp"

namespace ludolog::puzzlescript {
namespace {

/// A suggestion may put in what a board lacks, so the rules are looked at on one that has every glyph.
Reduction with_every_glyph(const Script& script) {
    Rows rows(static_cast<int>(script.glyphs.size()), 1);
    int index = 0;
    for (const auto& [glyph, symbol] : script.glyphs) rows[index++] = glyph;
    const auto cells = std::make_shared<const Cells>(script.cells_of(rows));
    return reduce(script.program, {*cells, cells}, Scenery::Dropped);
}

/// What each win condition is about, and each rule that wins.
std::vector<std::vector<Plane>> planes_of_wins(const Program& program) {
    std::vector<std::vector<Plane>> all;
    for (const WinCondition& condition : program.win_conditions) {
        all.push_back(condition.subject);
        all.back().insert(all.back().end(), condition.place.begin(), condition.place.end());
    }
    for (const Rule& rule : program.rules) {
        if ((rule.effects & Win) == 0) continue;
        all.emplace_back();
        for_each_test(program, rule, [&](const Test& test) { all.back().push_back(test.plane); });
    }
    return all;
}

std::vector<ObjectId> objects_in(const std::vector<Plane>& planes, const Program& program,
                                 const Reduction& game) {
    std::vector<ObjectId> named;
    for (ObjectId object = 0; object < game.kind_of.size(); ++object) {
        const auto holds_it = [&](Plane plane) { return program.is_in_plane(object, plane); };
        if (game.kind_of[object] != Reduction::no_kind && std::any_of(planes.begin(), planes.end(), holds_it))
            named.push_back(object);
    }
    return named;
}

/// Those that stay where they are. Of two that can move, it is the one that the other is brought onto.
std::vector<ObjectId> goals_among(std::vector<ObjectId> named, const Script& script, const Reduction& game) {
    const Program& program = script.program;
    // A condition on every cell singles nothing out.
    if (named.empty() || named.front() == script.background) return {};
    const auto kind_of = [&](ObjectId object) { return game.kinds[game.kind_of[object]]; };
    const bool is_for_a_player =
        std::erase_if(named, [&](ObjectId object) { return kind_of(object).is_player; }) > 0;
    if (is_for_a_player) return named;
    const auto can_move = [&](ObjectId object) { return kind_of(object).can_move; };
    if (!std::all_of(named.begin(), named.end(), can_move)) {
        std::erase_if(named, can_move);
    } else {
        const auto top = program.layer_of[named.back()];
        std::erase_if(named, [&](ObjectId object) { return program.layer_of[object] == top; });
    }
    return named;
}

}  // namespace

Roles::Roles(const Script& script)
    : role_of(script.program.layer_of.size(), Role::Scenery), fills_a_goal(role_of.size()) {
    const Program& program = script.program;
    const Reduction game = with_every_glyph(script);
    kind_of = game.kind_of;
    std::vector<bool> has_motion(program.layers.size());
    for (const Reduction::Kind& kind : game.kinds) {
        if (kind.can_move) has_motion[program.layer_of[kind.object]] = true;
    }
    for (ObjectId object = 0; object < role_of.size(); ++object) {
        if (kind_of[object] == Reduction::no_kind || object == script.background) continue;
        const Reduction::Kind& kind = game.kinds[kind_of[object]];
        role_of[object] = has_motion[program.layer_of[object]] ? Role::Obstacle : Role::Fixture;
        if (kind.can_move || kind.can_go) role_of[object] = kind.is_player ? Role::Player : Role::Piece;
    }
    for (const std::vector<Plane>& planes : planes_of_wins(program)) {
        const std::vector<ObjectId> named = objects_in(planes, program, game);
        const std::vector<ObjectId> goals = goals_among(named, script, game);
        for (const ObjectId goal : goals) role_of[goal] = Role::Goal;
        for (const ObjectId object : named) {
            if (!goals.empty() && role_of[object] == Role::Piece) fills_a_goal[object] = true;
        }
    }
}

}  // namespace ludolog::puzzlescript
