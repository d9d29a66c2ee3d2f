#include "domain/onetouch/play.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/onetouch/solve.hpp"
#include "domain/onetouch/text_picture.hpp"

namespace ludolog::onetouch {
namespace {

std::string why_not(const Line& line, PointId point) {
    if (!line.has_started()) return cat("Point ", point, " has no edges, so no line starts there.");
    if (point == line.tip()) return cat("The line is at point ", point, " already.");
    if (line.graph().edge_between(line.tip(), point))
        return cat("The edge from ", line.tip(), " to ", point, " is drawn already.");
    return cat("No edge leads from ", line.tip(), " to ", point, ".");
}

std::string summary_of(const Line& line) {
    const std::string all = counted(line.graph().edge_count(), "edge");
    if (line.edges_left() == 0) return line.has_started() ? cat(all, " in one line") : "Nothing to draw";
    if (line.is_stuck()) return cat("Stuck with ", counted(line.edges_left(), "edge"), " left");
    if (!line.has_started()) return cat("Pick a point to start · ", all);
    return cat(line.edges_drawn(), " of ", all, " drawn");
}

}  // namespace

Result<Line> Play::begin(const Start& start) {
    const Refusal unfit{"This is not a figure that can be played."};
    if (!start.is_sound()) return unfit;
    Line line(start);
    for (EdgeId edge = 0; edge < line.graph().edge_count(); ++edge) {
        if (line.graph().is_faulty(edge)) return unfit;
    }
    return line;
}

std::vector<CommandHelp> Play::commands() {
    return {{"go POINT", "Draw the edge to a point. The first one picks the start."}};
}

Decision<Play::Event> Play::decide(const Line& line, const Go& command, Random& /*chance*/) {
    if (const Status now = status(line); now != Status::Playing)
        return Refusal{cat("The game is ", name_of(now), ". Undo or restart to go on.")};
    if (const Outcome known = require_point(line.level(), command.point); !known) return known.refusal();
    if (!line.can_go(command.point)) return Refusal{why_not(line, command.point)};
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
        events.front(), [](const Started& start) { return cat("Start at point ", start.point); },
        [](const EdgeDrawn& edge) { return cat("Draw from ", edge.from, " to ", edge.to); },
        [](const RubbedOut& /*all*/) { return cat("Rub out the line"); });
}

Status Play::status(const Line& line) {
    if (line.edges_left() == 0) return Status::Won;
    return line.is_stuck() ? Status::Lost : Status::Playing;
}

Position Play::position(const Line& line) {
    Position position{summary_of(line),
                      text_picture(line),
                      {{"line", Value::List(line.stops().begin(), line.stops().end())},
                       {"drawn", line.edges_drawn()},
                       {"left", line.edges_left()}},
                      {},
                      line.edges_left() == 0};
    if (line.has_started() && !line.is_stuck()) {
        position.picture.push_back(
            {{cat("From ", line.tip(), " you can go to ", name_points(line.choices(), "or"), ".")}});
    }
    if (line.has_started())
        position.beyond_level.push_back(
            warning("lost-line", "A level has no place for the line drawn so far."));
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

bool Play::is_hopeless(const Line& line) {
    return !finish(line);
}

Result<Hint> Play::hint(const Line& line) {
    const Result<std::vector<PointId>> rest = finish(line);
    if (!rest) return rest.refusal();
    if (rest->empty()) return Refusal{"Every edge is drawn."};
    const PointId next = rest->front();
    if (line.has_started()) return Hint{Go{next}.text(), cat("Go on to point ", next, ".")};
    const bool is_odd = line.graph().exits(next).size() % 2 != 0;
    return Hint{Go{next}.text(), cat("Start at point ", next,
                                     is_odd ? ", where an odd number of edges meet." : ", or at any other.")};
}

}  // namespace ludolog::onetouch
