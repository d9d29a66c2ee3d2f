#include "domain/games/magnets/generate_route.hpp"

#include <algorithm>
#include <limits>

#include "domain/games/magnets/generate_lane.hpp"

namespace ludolog::magnets::generation {
namespace {

/// Rows that a lane with a pit and a jump takes.
constexpr int storey_height = 6;

Lane plain_start() {
    Lane lane;
    lane.put(Block::Start, 1, 0);
    lane.floor(2);
    return lane;
}

/// For a lane that leads left: the runner starts towards a pit.
Lane about_turn(Random& random) {
    Lane lane;
    lane.pit(between(1, 2, random));
    lane.put(Magnet::Blue, 0, 0);
    lane.floor(between(3, 5, random));
    lane.put(Block::Start, -1, 0);
    return lane;
}

/// The runner falls from the lane above against a wall, which is the first column, and is turned at its foot.
Lane foot_of_shaft(int shaft) {
    Lane lane;
    lane.put(Magnet::Blue, 1, 0);
    lane.floor(1 + shaft);
    return lane;
}

Lane plain_end() {
    Lane lane;
    lane.put(Block::Toilet, 0, 0);
    lane.floor(2);
    return lane;
}

/// The toilet is on a ledge that the runner passes under. It jumps back up there from the brink of a pit.
Lane ledge_end(bool is_high, Random& random) {
    Lane lane;
    const int length = between(3, 4, random);
    const int ledge = is_high ? 2 : 1;
    for (int column = 0; column < length; ++column) lane.put(Block::Cube, column, ledge);
    lane.put(Block::Toilet, 0, ledge + 1);
    lane.floor(length + (is_high ? 1 : 2));
    for (const Magnet magnet : {Magnet::Red, Magnet::Blue}) lane.put(magnet, 0, is_high ? 0 : -1);
    if (is_high) lane.put(Magnet::Green, 0, 0);
    lane.pit(between(2, 3, random));
    return lane;
}

/// Puts free runs between the parts until they are that long together.
std::optional<Lane> joined(const std::vector<Lane>& parts, int length, int fall, Random& random) {
    std::vector<int> runs(parts.size() - 1, 1);
    int spare = length - static_cast<int>(runs.size());
    for (const Lane& part : parts) spare -= part.length();
    if (spare < 0) return std::nullopt;
    for (; spare > 0; --spare) ++runs[random.index_below(runs.size())];
    Lane lane = parts.front();
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const int later_runs = static_cast<int>(runs.size() - index);
        int share = (fall + later_runs - 1) / later_runs;
        fall -= share;
        lane.append(free_run(runs[index], share, random));
        fall += share;
        lane.append(parts[index + 1]);
    }
    return lane;
}

/// A lane in its place.
struct Storey {
    Lane lane;
    bool leads_left = false;
    /// Is added to the lane's heights.
    int lift = 0;
};

class RouteLayer {
public:
    RouteLayer(const Order& order, Random& random) : order_(order), random_(random) {}

    std::optional<Route> lay() {
        if (!plan_storeys()) return std::nullopt;
        for (std::size_t index = 1; index < storeys_.size(); ++index)
            hang_under(storeys_[index], storeys_[index - 1]);
        if (!fit_height()) return std::nullopt;
        Route route{{order_.width, order_.height}, {}};
        for (std::size_t index = 0; index < storeys_.size(); ++index) paint(index, route);
        return route;
    }

private:
    /// More would leave too few for the obstacles.
    int most_turns() const { return std::max(1, order_.magnets / 2); }

    int draw_turns() {
        const int most = std::min(order_.route_rows / storey_height - 1, most_turns());
        // A turn leaves a single magnet no obstacle, and a single lane leaves a tall level empty.
        const int drawn = between(0, most, random_);
        if (order_.magnets == 1) return std::min(drawn, one_in(3, random_) ? 1 : 0);
        return order_.route_rows >= 4 * storey_height ? std::max(drawn, between(0, most, random_)) : drawn;
    }

    /// Shares the magnets out among the turns, the two ends and the obstacles of each storey.
    bool plan_storeys() {
        const int turns = draw_turns();
        const int spare_rows = (order_.route_rows - storey_height * (turns + 1)) / (turns + 1);
        thickness_ = 2 + spare_rows / 8;
        gap_ = between(0, spare_rows / 3, random_);

        std::vector<std::vector<Lane>> parts(static_cast<std::size_t>(turns) + 1);
        int left = order_.magnets - turns;
        const bool starts_left = turns < most_turns() && one_in(6, random_);
        parts.front().push_back(starts_left ? about_turn(random_) : plain_start());
        left -= starts_left ? 1 : 0;
        const Lane end = left >= 2 && one_in(6, random_) ? ledge_end(left >= 3 && one_in(2, random_), random_)
                                                         : plain_end();
        left -= static_cast<int>(end.magnets().size());
        const int shaft = between(2, 3, random_);
        for (std::size_t index = 1; index < parts.size(); ++index)
            parts[index].push_back(foot_of_shaft(shaft));
        std::size_t next = random_.index_below(parts.size());
        for (Lane& obstacle : obstacles_for(left, random_))
            parts[next++ % parts.size()].push_back(std::move(obstacle));

        for (std::size_t index = 0; index < parts.size(); ++index) {
            const bool is_last = index + 1 == parts.size();
            parts[index].push_back(is_last ? end : Lane());
            const int fall = between(spare_rows / 3, (2 * spare_rows + 2) / 3, random_);
            std::optional<Lane> lane =
                joined(parts[index], order_.width - (is_last ? 0 : 1 + shaft), fall, random_);
            if (!lane) return false;
            storeys_.push_back({std::move(*lane), starts_left == (index % 2 == 0)});
        }
        return true;
    }

    /// From a lane's column to the level's, and back.
    int mirrored(const Storey& storey, int column) const {
        return storey.leads_left ? order_.width - 1 - column : column;
    }

    /// The height of the lowest rock of a storey that has another below it.
    int underside(const Storey& storey, int column) const {
        const Lane& lane = storey.lane;
        int lowest = lane[column].ground - (lane[column].is_pit ? thickness_ - 1 : thickness_);
        for (const int beside : {column - 1, column + 1}) {
            if (beside >= 0 && beside < lane.length())
                lowest = std::min(lowest, lane[beside].ground - (thickness_ - 1));
        }
        return storey.lift + lowest;
    }

    /// The lowest height that is clear of the runner's way and of the lane's blocks.
    static int ceiling(const Lane& lane, int column) {
        constexpr int headroom = 3;
        int highest = lane[column].path + headroom;
        for (const Lane::Item<Block>& item : lane.blocks()) {
            if (std::abs(item.column - column) <= headroom) highest = std::max(highest, item.height + 2);
        }
        return highest;
    }

    void hang_under(Storey& lower, const Storey& upper) const {
        lower.lift = std::numeric_limits<int>::max();
        for (int column = 0; column < upper.lane.length(); ++column) {
            const int below = mirrored(lower, mirrored(upper, column));
            if (below < lower.lane.length())
                lower.lift =
                    std::min(lower.lift, underside(upper, column) - ceiling(lower.lane, below) - gap_);
        }
    }

    /// Lifts the storeys so that height 0 is the bottom row.
    bool fit_height() {
        const Lane& highest = storeys_.front().lane;
        const Storey& lowest = storeys_.back();
        int top = 0;
        for (int column = 0; column < highest.length(); ++column)
            top = std::max(top, ceiling(highest, column));
        int bottom = 0;
        for (int column = 0; column < lowest.lane.length(); ++column)
            bottom = std::min(
                bottom, lowest.lift + lowest.lane[column].ground - (lowest.lane[column].is_pit ? 0 : 2));
        const int spare = order_.height - (top - bottom);
        if (spare < 0) return false;
        const int lift = between(spare / 5, spare / 2, random_) - bottom;
        for (Storey& storey : storeys_) storey.lift += lift;
        return true;
    }

    Cell cell_at(const Storey& storey, int column, int height) const {
        return {mirrored(storey, column), order_.height - 1 - height};
    }

    void paint(std::size_t index, Route& route) {
        constexpr int most_deepening = 3;
        const Storey& storey = storeys_[index];
        const bool is_lowest = index + 1 == storeys_.size();
        for (int column = 0; column < storey.lane.length(); ++column) {
            const Lane::Column& shape = storey.lane[column];
            int ground = storey.lift + shape.ground;
            if (is_lowest && shape.is_pit) ground = std::max(0, ground - most_deepening);
            if (index > 0 && column == 0) {
                const Storey& upper = storeys_[index - 1];
                ground = upper.lift + upper.lane.level() + between(-2, 1, random_);
            }
            for (int height = is_lowest ? 0 : underside(storey, column); height < ground; ++height)
                route.blocks[cell_at(storey, column, height)] = Block::Cube;
            if (shape.has_spike) route.blocks[cell_at(storey, column, ground)] = Block::Spike;
        }
        for (const auto& [column, height, block] : storey.lane.blocks())
            route.blocks[cell_at(storey, column, storey.lift + height)] = block;
        for (const auto& [column, height, magnet] : storey.lane.magnets())
            route.answer.push_back({cell_at(storey, column, storey.lift + height), magnet});
    }

    const Order& order_;
    Random& random_;
    /// From the top.
    std::vector<Storey> storeys_;
    /// Of the upper storeys' rock, and of the air under them beyond what the runner needs.
    int thickness_ = 0;
    int gap_ = 0;
};

}  // namespace

std::optional<Route> lay_route(const Order& order, Random& random) {
    return RouteLayer(order, random).lay();
}

}  // namespace ludolog::magnets::generation
