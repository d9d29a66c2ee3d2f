#include "domain/games/onetouch/check.hpp"

#include <unordered_set>

#include "domain/core/random.hpp"
#include "domain/core/text.hpp"
#include "domain/games/onetouch/solve.hpp"

namespace ludolog::onetouch {
namespace {

/// Finding a diagnostic's line reads the file up to it, so one for every edge would be quadratic.
constexpr std::size_t most_faults_listed = 20;

Diagnostic fault_of(const Graph& graph, EdgeId id) {
    const Level& level = graph.level();
    const auto [from, to] = level.edges[id];
    Diagnostic fault =
        from == to
            ? error("loop-edge", tr("Edge {edge} leads from point {point} to itself.", id, from))
            : error("repeated-edge", tr("Edge {edge} joins points {from} and {to}, as edge {other} does.", id,
                                        from, to, *graph.edge_between(from, to)));
    fault.field = fmt::format("edges/{}", id);
    fault.cells = {level.points[from]};
    if (from != to) fault.cells.push_back(level.points[to]);
    return fault;
}

void check_edges(const Graph& graph, Diagnostics& diagnostics) {
    std::size_t faults = 0;
    for (EdgeId id = 0; id < graph.edge_count(); ++id) {
        if (graph.is_faulty(id) && ++faults <= most_faults_listed) diagnostics.push_back(fault_of(graph, id));
    }
    if (faults > most_faults_listed) {
        std::string& last = diagnostics.back().message;
        last = sentences({last, trn("Not listed: {count} more faulty edge.",
                                    "Not listed: {count} more faulty edges.", faults - most_faults_listed)});
    }
}

void check_points(const Graph& graph, Diagnostics& diagnostics) {
    std::vector<PointId> unused;
    for (PointId point = 0; point < graph.point_count(); ++point) {
        if (graph.exits(point).empty()) unused.push_back(point);
    }
    if (unused.empty()) return;
    Diagnostic diagnostic = warning("unused-point",
                                    trn("Point {points} has no edges.", "Points {points} have no edges.",
                                        unused.size(), list_all(name_points(unused))),
                                    fmt::format("points/{}", unused.front()));
    for (const PointId point : unused) diagnostic.cells.push_back(graph.level().points[point]);
    diagnostics.push_back(std::move(diagnostic));
}

/// The pointer finds only the first of two points at one place.
void check_places(const Level& level, Diagnostics& diagnostics) {
    const auto key_of = [](Cell place) { return place.y * (max_coordinate + 1) + place.x; };
    std::unordered_set<int> taken(level.points.size());
    for (std::size_t point = 0; point < level.points.size(); ++point) {
        const Cell place = level.points[point];
        if (taken.insert(key_of(place)).second) continue;
        diagnostics.push_back(warning("same-place",
                                      tr("Point {point} is hidden under point {other}, at {place}.", point,
                                         *level.point_at(place), describe(place)),
                                      fmt::format("points/{}", point)));
        diagnostics.back().cells = {place};
        return;
    }
}

/// Each edge is a decision. A bot that goes anywhere stands in for trial and error.
Challenge challenge_of(const Level& level) {
    constexpr int most_games = 200;
    // The bot looks at every edge of the point that it is on, so a hub would make this quadratic.
    std::int64_t looks_left = 200'000;
    Random chance(0);
    Line line(level);
    std::int64_t moves = 0;
    int wins = 0;
    int games = 0;
    for (; games < most_games && looks_left > 0 && !level.edges.empty(); ++games, line.rub_out()) {
        line.go(chance.pick(level.edges).from);
        for (; !line.is_stuck() && looks_left > 0; ++moves) {
            looks_left -= std::ssize(line.graph().exits(line.tip()));
            line.go(chance.pick(line.choices()));
        }
        looks_left -= std::ssize(level.edges) / 16;
        wins += line.edges_left() == 0 ? 1 : 0;
    }
    const double won = std::max<double>(0.5, wins);
    return {.decisions = static_cast<int>(level.edges.size()),
            .tries = static_cast<double>(moves) / won,
            .dead_ends = 1 - won / std::max(1, games)};
}

}  // namespace

Verdict check(const Level& level) {
    Verdict verdict;
    verdict.facts = {{"points", level.points.size()}, {"edges", level.edges.size()}};
    const Graph graph(level);
    check_edges(graph, verdict.diagnostics);
    check_points(graph, verdict.diagnostics);
    check_places(level, verdict.diagnostics);
    verdict.is_empty = level.edges.empty();
    if (verdict.is_empty) {
        verdict.diagnostics.push_back(warning(
            "already-solved", tr("The figure has no edges, so it is won before the first move."), "edges"));
    }
    return verdict;
}

void prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const Survey survey{Line(level)};
    const std::vector<PointId> starts = survey.starts();
    verdict.facts.push_back({"starts", starts.size()});
    verdict.solvable = survey.can_be_drawn() ? Solvable::Yes : Solvable::No;
    if (!survey.can_be_drawn()) verdict.shortfall = static_cast<std::int64_t>(survey.lines_needed()) - 1;
    if (survey.can_be_drawn() && !budget.is_screening) verdict.challenge = challenge_of(level);
    append(verdict.diagnostics, obstacles(level, survey));
    if (!starts.empty())
        verdict.proof = survey.odd_points.empty()
                            ? tr("Proved winnable from any point.")
                            : tr("Proved winnable from point {points}.", list_any(name_points(starts)));
}

}  // namespace ludolog::onetouch
