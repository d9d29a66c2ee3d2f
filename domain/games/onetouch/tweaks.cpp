// The edits that make a figure drawable, or harder. Each joins two points or cuts an edge, and those that
// leave the figure easy to read come first.

#include <algorithm>

#include "domain/games/onetouch/legibility.hpp"
#include "domain/games/onetouch/rules.hpp"
#include "domain/games/onetouch/solve.hpp"

namespace ludolog::onetouch {
namespace {

/// Of a large figure, edges are switched only among this many points at a time.
constexpr std::size_t most_points_weighed = 24;

/// Joining two points or cutting their edge, and how much that would mar the figure.
struct Switch {
    Edge ends;
    bool cuts = false;
    std::int64_t blemish = 0;
};

// An edge as long as the sheet is wide counts about as much as a crossing.
constexpr std::int64_t crossing = std::int64_t{max_coordinate} * max_coordinate;
constexpr std::int64_t misleading = 1000 * crossing;

std::int64_t blemish_of_joining(const Level& level, Edge ends) {
    // An edge that passes a point more closely seems to stop there.
    constexpr int touching = 40;
    if (!is_clear_of_other_points(level.points, ends, touching)) return misleading;
    std::int64_t blemish = squared_distance(level.points[ends.from], level.points[ends.to]);
    if (!is_clear_of_other_points(level.points, ends)) blemish += 2 * crossing;
    for (const Edge edge : level.edges) {
        if (cross(level.points, ends, edge)) blemish += crossing;
        if (meet_narrowly(level.points, ends, edge)) blemish += 2 * crossing;
    }
    return blemish;
}

/// Between every two of some points, the least blemish first.
std::vector<Switch> switches_among(const Graph& graph, const std::vector<PointId>& points) {
    std::vector<Switch> all;
    for (auto from = points.begin(); from != points.end(); ++from) {
        for (auto to = from + 1; to != points.end(); ++to) {
            const Edge ends{std::min(*from, *to), std::max(*from, *to)};
            if (!graph.edge_between(*from, *to)) {
                all.push_back({ends, false, blemish_of_joining(graph.level(), ends)});
                continue;
            }
            const bool strands_a_point = graph.exits(*from).size() == 1 || graph.exits(*to).size() == 1;
            all.push_back({ends, true, strands_a_point ? 4 * crossing : crossing / 2});
        }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Switch& a, const Switch& b) { return a.blemish < b.blemish; });
    return all;
}

/// A figure with the edits that have led to it.
struct Redrawing {
    Line figure;
    Commands commands{};

    Redrawing with(const Switch& edit) const {
        Level level = figure.level();
        if (edit.cuts) {
            level.edges.erase(level.edges.begin() +
                              static_cast<std::ptrdiff_t>(*level.edge_between(edit.ends.from, edit.ends.to)));
        } else {
            level.edges.push_back(edit.ends);
        }
        Redrawing next{Line(std::move(level)), commands};
        next.commands.push_back(
            fmt::format("{} {} {}", edit.cuts ? "cut" : "join", edit.ends.from, edit.ends.to));
        return next;
    }
    Tweak tweak() const { return {commands, static_cast<int>(commands.size())}; }
};

/// Some of the points, as near to a random one of them as can be.
std::vector<PointId> some_close_together(const Level& level, std::vector<PointId> points, std::size_t most,
                                         Random& random) {
    if (points.size() <= most) return points;
    const Cell centre = level.points[random.pick(points)];
    const auto rank = [&](PointId point) {
        return std::pair(squared_distance(level.points[point], centre), point);
    };
    std::partial_sort(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(most), points.end(),
                      [&](PointId a, PointId b) { return rank(a) < rank(b); });
    points.resize(most);
    return points;
}

class Mending {
public:
    Mending(const Level& level, const TweakRequest& request) : level_(level), request_(request) {}

    /// Each begins with another edit, and goes on with the best until one line draws the figure.
    std::vector<Tweak> run() {
        constexpr std::size_t most_mends = 12;
        const Redrawing start = without_faulty_edges();
        if (Survey(start.figure).can_be_drawn()) return {start.tweak()};
        std::vector<Tweak> all;
        for (Redrawing& mend : steps_from(start, most_mends, most_points_weighed)) {
            // Of a very large figure, a part is worth handing on: the search asks again for the rest.
            if (completes(mend) || all.empty()) all.push_back(mend.tweak());
        }
        return all;
    }

private:
    bool completes(Redrawing& mend) {
        // Fewer points will do where there are many steps to take.
        constexpr std::size_t few_points = 8;
        while (!Survey(mend.figure).can_be_drawn()) {
            std::vector<Redrawing> next = steps_from(mend, 1, few_points);
            if (next.empty()) return false;
            mend = std::move(next.front());
        }
        return true;
    }

    Redrawing without_faulty_edges() {
        Redrawing sound{Line(level_)};
        const Graph graph(level_);
        for (EdgeId id = 0; id < graph.edge_count() && !is_spent(); ++id) {
            if (graph.is_faulty(id)) sound = switched(sound, {level_.edges[id], true});
        }
        return sound;
    }

    /// The edits after which it takes one line less.
    std::vector<Redrawing> steps_from(const Redrawing& before, std::size_t most, std::size_t most_points) {
        const Survey survey(before.figure);
        const std::size_t lines = survey.lines_needed();
        const Level& level = before.figure.level();
        // A line may end at the odd points, and anywhere in a part that has none.
        std::vector<PointId> ends = survey.odd_points;
        const std::vector<std::size_t> odd_counts = survey.odd_counts();
        for (std::size_t part = 0; part < odd_counts.size(); ++part) {
            if (odd_counts[part] == 0)
                ends.insert(ends.end(), survey.parts[part].begin(), survey.parts[part].end());
        }
        std::vector<Redrawing> steps;
        while (steps.empty() && !is_spent()) {
            std::vector<PointId> points = some_close_together(level, ends, most_points, request_.random);
            const bool has_all = points.size() == ends.size();
            // The nearest may all be in one part that is in order by itself.
            if (const PointId far = request_.random.pick(ends);
                std::count(points.begin(), points.end(), far) == 0)
                points.push_back(far);
            work_ += std::ssize(points) * std::ssize(points) / 2 * size_of(level);
            for (const Switch& edit : switches_among(before.figure.graph(), points)) {
                if (steps.size() == most || is_spent() || (!steps.empty() && edit.blemish >= misleading))
                    break;
                if (edit.cuts && 3 * (level.edges.size() - 1) < 2 * level_.edges.size()) continue;
                if (Redrawing next = switched(before, edit); Survey(next.figure).lines_needed() < lines)
                    steps.push_back(std::move(next));
            }
            if (has_all) break;
        }
        return steps;
    }

    static std::int64_t size_of(const Level& level) {
        return std::ssize(level.points) + std::ssize(level.edges);
    }

    Redrawing switched(const Redrawing& before, const Switch& edit) {
        work_ += 8 * size_of(before.figure.level());
        return before.with(edit);
    }

    bool is_spent() const {
        constexpr std::int64_t usual_work = 100'000'000;
        return work_ > request_.budget.share_of(usual_work) || request_.budget.is_cancelled();
    }

    const Level& level_;
    const TweakRequest& request_;
    std::int64_t work_ = 0;
};

/// One switch may make two points odd, or move the end of the line. Three in a ring leave the ends alone.
std::vector<Tweak> hardenings(const Level& level, const TweakRequest& request) {
    constexpr std::size_t most_tweaks = 80;
    constexpr std::int64_t most_blemish = 4 * crossing - 1;
    const Redrawing start{Line(level)};
    const Survey survey(start.figure);
    if (survey.parts.empty()) return {};
    std::vector<PointId> points =
        some_close_together(level, survey.parts.front(), most_points_weighed, request.random);
    for (const PointId end : survey.odd_points) {
        if (std::count(points.begin(), points.end(), end) == 0) points.push_back(end);
    }
    std::vector<Switch> edits = switches_among(start.figure.graph(), points);
    std::erase_if(edits, [](const Switch& edit) { return edit.blemish > most_blemish; });

    std::vector<Tweak> all;
    const auto is_over = [&] { return all.size() == most_tweaks || request.budget.is_cancelled(); };
    const auto offer = [&](const Redrawing& next) {
        const Survey after(next.figure);
        if (after.can_be_drawn() && after.parts.front().size() == survey.parts.front().size())
            all.push_back(next.tweak());
    };
    for (const Switch& edit : edits) {
        if (!is_over()) offer(start.with(edit));
    }
    // Each ring is met once, by the order of its points.
    for (const Switch& first : edits) {
        for (const Switch& second : edits) {
            if (second.ends.from != first.ends.to || is_over()) continue;
            const auto closes = [&](const Switch& edit) {
                return edit.ends == Edge{first.ends.from, second.ends.to};
            };
            const auto third = std::find_if(edits.begin(), edits.end(), closes);
            if (third != edits.end() && !(first.cuts && second.cuts && third->cuts))
                offer(start.with(first).with(second).with(*third));
        }
    }
    return all;
}

}  // namespace

std::vector<Tweak> Rules::tweaks(const Level& level, const TweakRequest& request) {
    if (request.verdict.solvable != Solvable::Yes) return Mending(level, request).run();
    return request.goal == Goal::Harder ? hardenings(level, request) : std::vector<Tweak>();
}

}  // namespace ludolog::onetouch
