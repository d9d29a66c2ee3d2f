#include "domain/games/onetouch/solve.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog::onetouch {
namespace {

Diagnostic unsolvable(const Level& level, const std::string& message, const std::vector<PointId>& points) {
    Diagnostic diagnostic = error("unsolvable", message, fmt::format("points/{}", points.front()));
    for (const PointId point : points) diagnostic.cells.push_back(level.points[point]);
    return diagnostic;
}

std::string why_cannot_finish(const Line& line) {
    const Survey whole{Line(line.level())};
    if (!whole.can_be_drawn()) return obstacles(line.level(), whole).front().message;
    const std::vector<PointId> starts = whole.starts();
    if (std::find(starts.begin(), starts.end(), line.stops().front()) == starts.end())
        return tr("No line from this start can win. Restart where an odd number of edges meet.");
    return tr("The line can no longer reach every edge. Undo, and take another way.");
}

}  // namespace

Survey::Survey(const Line& line) {
    const Graph& graph = line.graph();
    std::vector<bool> is_seen(graph.point_count());
    const auto is_open = [&](Exit exit) { return !line.is_drawn(exit.edge); };
    for (PointId first = 0; first < graph.point_count(); ++first) {
        const auto open = std::count_if(graph.exits(first).begin(), graph.exits(first).end(), is_open);
        if (open % 2 != 0) odd_points.push_back(first);
        if (open == 0 || is_seen[first]) continue;
        std::vector<PointId>& part = parts.emplace_back(1, first);
        is_seen[first] = true;
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const Exit exit : graph.exits(part[next])) {
                if (!is_open(exit) || is_seen[exit.to]) continue;
                is_seen[exit.to] = true;
                part.push_back(exit.to);
            }
        }
        if (part.size() > parts.front().size()) std::swap(part, parts.front());
    }
}

std::vector<std::size_t> Survey::odd_counts() const {
    const auto is_odd = [&](PointId point) {
        return std::binary_search(odd_points.begin(), odd_points.end(), point);
    };
    std::vector<std::size_t> counts;
    counts.reserve(parts.size());
    for (const std::vector<PointId>& part : parts)
        counts.push_back(static_cast<std::size_t>(std::count_if(part.begin(), part.end(), is_odd)));
    return counts;
}

std::size_t Survey::lines_needed() const {
    std::size_t lines = 0;
    for (const std::size_t odd : odd_counts()) lines += std::max<std::size_t>(1, odd / 2);
    return lines;
}

std::vector<PointId> Survey::starts() const {
    if (parts.empty() || !can_be_drawn()) return {};
    return odd_points.empty() ? parts.front() : odd_points;
}

// Hierholzer's method: walk until stuck, then back up, and splice in a cycle wherever one is left.
std::vector<PointId> euler_trail(const Line& line, PointId start) {
    const Graph& graph = line.graph();
    std::vector<bool> is_walked(graph.edge_count());
    std::vector<std::uint32_t> exits_tried(graph.point_count());
    std::vector<PointId> walk{start};
    std::vector<PointId> backwards;
    while (!walk.empty()) {
        const PointId point = walk.back();
        if (exits_tried[point] == graph.exits(point).size()) {
            backwards.push_back(point);
            walk.pop_back();
            continue;
        }
        const Exit exit = graph.exits(point)[exits_tried[point]++];
        if (is_walked[exit.edge] || line.is_drawn(exit.edge)) continue;
        is_walked[exit.edge] = true;
        walk.push_back(exit.to);
    }
    return {backwards.rbegin(), backwards.rend()};
}

Result<std::vector<PointId>> finish(const Line& line) {
    if (line.edges_left() == 0) return std::vector<PointId>{};
    const std::vector<PointId> starts = Survey(line).starts();
    if (!line.has_started() && !starts.empty()) return euler_trail(line, starts.front());
    if (starts.empty() || std::find(starts.begin(), starts.end(), line.tip()) == starts.end())
        return Refusal{why_cannot_finish(line)};
    std::vector<PointId> rest = euler_trail(line, line.tip());
    rest.erase(rest.begin());
    return rest;
}

Diagnostics obstacles(const Level& level, const Survey& survey) {
    Diagnostics found;
    if (survey.parts.size() > 1) {
        std::vector<PointId> cut_off;
        for (std::size_t part = 1; part < survey.parts.size(); ++part)
            cut_off.insert(cut_off.end(), survey.parts[part].begin(), survey.parts[part].end());
        found.push_back(unsolvable(level,
                                   trn("This figure cannot be drawn in one line: it has {count} separate "
                                       "part. No edge leads from the largest to points {points}.",
                                       "This figure cannot be drawn in one line: it has {count} separate "
                                       "parts. No edge leads from the largest to points {points}.",
                                       survey.parts.size(), list_all(name_points(cut_off))),
                                   cut_off));
    }
    if (const std::vector<PointId>& odd = survey.odd_points; odd.size() > 2) {
        found.push_back(unsolvable(level,
                                   trn("This figure cannot be drawn in one line: an odd number of edges meet "
                                       "at {count} point ({points}), and a line has only two ends.",
                                       "This figure cannot be drawn in one line: an odd number of edges meet "
                                       "at {count} points ({points}), and a line has only two ends.",
                                       odd.size(), list_all(name_points(odd))),
                                   odd));
    }
    return found;
}

}  // namespace ludolog::onetouch
