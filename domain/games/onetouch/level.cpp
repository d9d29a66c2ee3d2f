#include "domain/games/onetouch/level.hpp"

#include <algorithm>
#include <limits>

#include "domain/core/text.hpp"

namespace ludolog::onetouch {
namespace {

constexpr int any_number = std::numeric_limits<int>::max();

const Value::List& read_list(Fields& fields, std::string_view key, std::size_t most, Message<2> too_long) {
    const Value& value = fields.required(key);
    const Value::List& list = value.as_list(in_quotes(key));
    if (list.size() > most) throw BadInput("too-large", tr(too_long, most, list.size()), value.offset());
    return list;
}

const Value::List& read_pair(const Value& value, std::string_view what, Message<1> not_a_pair) {
    const Value::List& pair = value.as_list(what);
    if (pair.size() != 2) throw BadInput("bad-value", tr(not_a_pair, pair.size()), value.offset());
    return pair;
}

Cell read_place(const Value& value) {
    const Value::List& pair =
        read_pair(value, tr("A point"), tr_later("A point must be [x, y], not a list of {length}."));
    return {pair.front().as_number(tr("A coordinate"), 0, max_coordinate),
            pair.back().as_number(tr("A coordinate"), 0, max_coordinate)};
}

std::string no_such_point(const Level& level, std::int64_t point) {
    if (level.points.empty()) return tr("There is no point {point}: the figure has none.", point);
    return tr("There is no point {point}: the points run from 0 to {last}.", point, level.points.size() - 1);
}

PointId read_end(const Value& value, const Level& level) {
    const int point = value.as_number(tr("The end of an edge"), -any_number, any_number);
    if (point < 0 || point >= std::ssize(level.points))
        throw BadInput("no-such-point", no_such_point(level, point), value.offset());
    return static_cast<PointId>(point);
}

}  // namespace

std::optional<EdgeId> Level::edge_between(PointId a, PointId b) const {
    const auto found =
        std::find_if(edges.rbegin(), edges.rend(), [&](const Edge& edge) { return edge.joins(a, b); });
    if (found == edges.rend()) return std::nullopt;
    return static_cast<EdgeId>(edges.rend() - found - 1);
}

std::optional<PointId> Level::point_at(Cell place) const {
    const auto found = std::find(points.begin(), points.end(), place);
    if (found == points.end()) return std::nullopt;
    return static_cast<PointId>(found - points.begin());
}

bool Level::is_sound() const {
    const auto has_both_ends = [&](const Edge& edge) { return std::max(edge.from, edge.to) < points.size(); };
    return points.size() <= max_points && edges.size() <= max_edges &&
           std::all_of(points.begin(), points.end(), is_on_sheet) &&
           std::all_of(edges.begin(), edges.end(), has_both_ends);
}

bool is_on_sheet(Cell place) {
    return std::min(place.x, place.y) >= 0 && std::max(place.x, place.y) <= max_coordinate;
}

Outcome require_point(const Level& level, PointId point) {
    if (point < level.points.size()) return Done{};
    return Refusal{no_such_point(level, point)};
}

PointId parse_point(CommandReader& words) {
    const int point = words.number(tr("a point's number"));
    if (point < 0) throw CommandSyntaxError(tr("There is no point {point}: points count from 0.", point));
    return static_cast<PointId>(point);
}

std::vector<std::string> name_points(const std::vector<PointId>& points) {
    return first_names(12, points, [](PointId point) { return std::to_string(point); });
}

Level read_level(Fields& fields) {
    Level level;
    for (const Value& point : read_list(fields, "points", max_points,
                                        tr_later("A figure has at most {most} points, not {found}.")))
        level.points.push_back(read_place(point));
    for (const Value& edge :
         read_list(fields, "edges", max_edges, tr_later("A figure has at most {most} edges, not {found}."))) {
        const Value::List& ends =
            read_pair(edge, tr("An edge"),
                      tr_later("An edge must be the numbers of two points, not a list of {length}."));
        level.edges.push_back({read_end(ends.front(), level), read_end(ends.back(), level)});
    }
    return level;
}

Value::Object write_level(const Level& level) {
    Value::List edges;
    edges.reserve(level.edges.size());
    for (const Edge& edge : level.edges) edges.emplace_back(Value::List{edge.from, edge.to});
    return {{"points", Value::list_of(level.points)}, {"edges", std::move(edges)}};
}

}  // namespace ludolog::onetouch
