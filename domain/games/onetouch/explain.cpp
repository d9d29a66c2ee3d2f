// The longest line in a figure that cannot be drawn. The edges that a line leaves out form paths that pair up
// the odd points, all but its own two ends. So short paths are left out, and what remains is drawn.

#include <algorithm>
#include <numeric>

#include "domain/games/onetouch/rules.hpp"
#include "domain/games/onetouch/solve.hpp"

namespace ludolog::onetouch {
namespace {

class Omissions {
public:
    Omissions(const Graph& graph, const Survey& survey)
        : graph_(&graph),
          is_odd_(graph.point_count()),
          is_left_out_(graph.edge_count()),
          arrivals_(graph.point_count()) {
        for (const PointId point : survey.odd_points) is_odd_[point] = true;
    }

    std::vector<PointId> odd_points_of(std::vector<PointId> part) const {
        std::erase_if(part, [&](PointId point) { return !is_odd_[point]; });
        return part;
    }

    /// To the nearest other odd point, which there always is. The exits lead from there back to the start.
    std::vector<Exit> shortest_path_from(PointId start) {
        std::vector<PointId> reached{start};
        for (std::size_t next = 0; reached.back() == start || !is_odd_[reached.back()]; ++next) {
            for (const Exit exit : graph_->exits(reached[next])) {
                if (is_left_out_[exit.edge] || exit.to == start || arrivals_[exit.to]) continue;
                arrivals_[exit.to] = Exit{reached[next], exit.edge};
                reached.push_back(exit.to);
                if (is_odd_[exit.to]) break;
            }
        }
        std::vector<Exit> path;
        for (PointId point = reached.back(); point != start; point = path.back().to)
            path.push_back(*arrivals_[point]);
        for (const PointId point : reached) arrivals_[point].reset();
        return path;
    }

    /// Pairs up the odd points of one part in their order, until two are left.
    void pair_up(const std::vector<PointId>& odd_points) {
        std::size_t left = odd_points.size();
        for (const PointId point : odd_points) {
            if (left <= 2 || !is_odd_[point]) continue;
            const std::vector<Exit> path = shortest_path_from(point);
            for (const Exit exit : path) is_left_out_[exit.edge] = true;
            is_odd_[point] = false;
            is_odd_[graph_->level().edges[path.front().edge].other_end(path.front().to)] = false;
            left -= 2;
        }
    }

    Level rest() const {
        Level level{{}, graph_->level().points};
        for (EdgeId id = 0; id < graph_->edge_count(); ++id) {
            if (!is_left_out_[id]) level.edges.push_back(graph_->level().edges[id]);
        }
        return level;
    }

private:
    const Graph* graph_;
    std::vector<bool> is_odd_;
    std::vector<bool> is_left_out_;
    std::vector<std::optional<Exit>> arrivals_;
};

std::size_t edges_in(const Graph& graph, const std::vector<PointId>& part) {
    std::size_t exits = 0;
    for (const PointId point : part) exits += graph.exits(point).size();
    return exits / 2;
}

/// No line is longer: each path that it leaves out is as long as either end is far from any odd point.
std::size_t most_edges_in_a_line(const Graph& graph, const Survey& survey) {
    Omissions none(graph, survey);
    std::size_t most = 0;
    for (const std::vector<PointId>& part : survey.parts) {
        std::vector<std::size_t> lengths;
        for (const PointId point : none.odd_points_of(part))
            lengths.push_back(none.shortest_path_from(point).size());
        std::sort(lengths.begin(), lengths.end());
        if (!lengths.empty()) lengths.resize(lengths.size() - 2);
        const std::size_t left_out =
            (std::accumulate(lengths.begin(), lengths.end(), std::size_t{0}) + 1) / 2;
        most = std::max(most, edges_in(graph, part) - left_out);
    }
    return most;
}

std::vector<PointId> a_long_line(const Graph& graph, const Survey& survey, Random& random) {
    Omissions omissions(graph, survey);
    for (const std::vector<PointId>& part : survey.parts) {
        std::vector<PointId> odd_points = omissions.odd_points_of(part);
        random.shuffle(odd_points);
        omissions.pair_up(odd_points);
    }
    const Line rest(omissions.rest());
    const auto has_fewer_edges = [&](const std::vector<PointId>& a, const std::vector<PointId>& b) {
        return edges_in(rest.graph(), a) < edges_in(rest.graph(), b);
    };
    const Survey left(rest);
    const std::vector<PointId>& largest =
        *std::max_element(left.parts.begin(), left.parts.end(), has_fewer_edges);
    const std::vector<PointId> ends = omissions.odd_points_of(largest);
    return euler_trail(rest, ends.empty() ? largest.front() : ends.front());
}

}  // namespace

void Rules::explain(const Level& level, const Budget& budget, Verdict& verdict) {
    if (verdict.solvable != Solvable::No) return;
    constexpr std::int64_t usual_work = 20'000;
    const Line figure(level);
    const Survey survey(figure);
    const std::size_t most = most_edges_in_a_line(figure.graph(), survey);
    Random random(0);
    std::vector<PointId> best = a_long_line(figure.graph(), survey, random);
    for (auto tries = budget.share_of(usual_work) / (std::ssize(level.edges) + std::ssize(level.points));
         tries > 0 && best.size() <= most && !budget.is_cancelled(); --tries) {
        if (std::vector<PointId> line = a_long_line(figure.graph(), survey, random);
            line.size() > best.size())
            best = std::move(line);
    }

    const std::size_t drawn = best.size() - 1;
    Remark remark{"reach", drawn == most ? tr("One line covers at most {drawn} of the {all} edges.", drawn,
                                              level.edges.size())
                                         : tr("The longest line found covers {drawn} of the {all} edges.",
                                              drawn, level.edges.size())};
    Line line = figure;
    for (const PointId point : best) {
        line.go(point);
        remark.commands.push_back(Go{point}.text());
    }
    for (PointId point = 0; point < level.points.size(); ++point) {
        const std::span<const Exit> exits = line.graph().exits(point);
        const auto is_drawn = [&](Exit exit) { return line.is_drawn(exit.edge); };
        if (std::any_of(exits.begin(), exits.end(), is_drawn)) verdict.reached.push_back(level.points[point]);
        if (!std::all_of(exits.begin(), exits.end(), is_drawn)) remark.cells.push_back(level.points[point]);
    }
    verdict.remarks.push_back(std::move(remark));
}

}  // namespace ludolog::onetouch
