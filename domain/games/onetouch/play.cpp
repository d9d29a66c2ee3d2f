#include "domain/games/onetouch/play.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/games/onetouch/solve.hpp"
#include "domain/games/onetouch/text_picture.hpp"

namespace ludolog::onetouch {
namespace {

std::string why_cannot_go(const Line& line, PointId point) {
    if (!line.has_started()) return tr("Point {point} has no edges, so no line starts there.", point);
    if (point == line.tip()) return tr("The line is at point {point} already.", point);
    if (line.graph().edge_between(line.tip(), point))
        return tr("The edge from {from} to {to} is drawn already.", line.tip(), point);
    return tr("No edge leads from {from} to {to}.", line.tip(), point);
}

}  // namespace

Result<Line> Play::begin(const Start& start) {
    const Refusal unfit{tr("This is not a figure that can be played.")};
    if (!start.is_sound()) return unfit;
    Line line(start);
    for (EdgeId edge = 0; edge < line.graph().edge_count(); ++edge) {
        if (line.graph().is_faulty(edge)) return unfit;
    }
    return line;
}

const CommandTable<Play::Command>& Play::commands() {
    static const CommandTable<Command> table{
        {{"go POINT", tr("Draw the edge to a point. The first one picks the start.")},
         [](CommandReader& words) { return Go{parse_point(words)}; }}};
    return table;
}

Decision<Play::Event> Play::decide(const Line& line, const Go& command, Random& /*chance*/) {
    if (status(line) == Status::Won) return Refusal{tr("The game is won. Undo or restart to go on.")};
    if (status(line) == Status::Lost) return Refusal{tr("The game is lost. Undo or restart to go on.")};
    if (const Outcome known = require_point(line.level(), command.point); !known) return known.refusal();
    if (!line.can_go(command.point)) return Refusal{why_cannot_go(line, command.point)};
    if (!line.has_started()) return accept<Event>(Started{command.point});
    return accept<Event>(EdgeDrawn{line.tip(), command.point});
}

bool Play::apply(Line& line, const Event& event) {
    return match(
        event, [&](const Started& start) { return !line.has_started() && line.go(start.point); },
        [&](const EdgeDrawn& edge) {
            return line.has_started() && line.tip() == edge.from && line.go(edge.to);
        },
        [&](const RubbedOut& /*all*/) {
            line.rub_out();
            return true;
        });
}

std::string Play::label(std::span<const Event> events) {
    return match(
        events.front(), [](const Started& start) { return tr("Start at point {point}", start.point); },
        [](const EdgeDrawn& edge) { return tr("Draw from {from} to {to}", edge.from, edge.to); },
        [](const RubbedOut& /*all*/) { return tr("Rub out the line"); });
}

Status Play::status(const Line& line) {
    if (line.edges_left() == 0) return Status::Won;
    return line.is_stuck() ? Status::Lost : Status::Playing;
}

std::string Play::summary(const Line& line) {
    const auto edges = line.graph().edge_count();
    if (line.edges_left() == 0)
        return line.has_started() ? trn("{count} edge in one line", "{count} edges in one line", edges)
                                  : tr("Nothing to draw");
    if (line.is_stuck())
        return trn("Stuck with {count} edge left", "Stuck with {count} edges left", line.edges_left());
    if (!line.has_started())
        return summary_line({tr("Pick a point to start"), trn("{count} edge", "{count} edges", edges)});
    return trn("{drawn} of {count} edge drawn", "{drawn} of {count} edges drawn", edges, line.edges_drawn());
}

Position Play::position(const Line& line) {
    Position position{summary(line),
                      text_picture(line),
                      {{"line", Value::List(line.stops().begin(), line.stops().end())},
                       {"drawn", line.edges_drawn()},
                       {"left", line.edges_left()}},
                      {},
                      line.edges_left() == 0};
    if (line.has_started() && !line.is_stuck()) {
        position.picture.push_back({{tr("From {point} you can go to {points}.", line.tip(),
                                        list_any(name_points(line.choices())))}});
    }
    if (line.has_started())
        position.beyond_level.push_back(
            warning("lost-line", tr("A level has no place for the line drawn so far.")));
    return position;
}

Result<Commands> Play::solution(const Line& line, const Budget& /*budget*/) {
    const Result<std::vector<PointId>> rest = finish(line);
    if (!rest) return rest.refusal();
    Commands commands;
    commands.reserve(rest->size());
    for (const PointId point : *rest) commands.push_back(Go{point}.text());
    return commands;
}

bool Play::is_dead_end(const Line& line, const Budget& /*budget*/) {
    return !finish(line);
}

std::vector<Choice> Play::choices(const Line& line) {
    const std::vector<Cell>& places = line.level().points;
    std::vector<Choice> all;
    for (const PointId point : line.choices())
        all.push_back({Go{point}.text(), places[line.has_started() ? line.tip() : point], places[point]});
    return all;
}

Result<Hint> Play::hint(const History<Play>& history, const Budget& /*budget*/) {
    const Line& line = history.state();
    const Result<std::vector<PointId>> rest = finish(line);
    if (!rest) return rest.refusal();
    if (rest->empty()) return Refusal{tr("Every edge is drawn.")};
    const PointId next = rest->front();
    std::string text = tr("Go on to point {point}.", next);
    if (!line.has_started()) {
        const bool is_odd = line.graph().exits(next).size() % 2 != 0;
        text = is_odd ? tr("Start at point {point}, where an odd number of edges meet.", next)
                      : tr("Start at point {point}, or at any other.", next);
    }
    return Hint{.command = Go{next}.text(), .text = text, .lasts = Hint::Lasts::ForOneMove};
}

}  // namespace ludolog::onetouch
