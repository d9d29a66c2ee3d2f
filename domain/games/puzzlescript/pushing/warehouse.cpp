#include "domain/games/puzzlescript/pushing/warehouse.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {
namespace {

/// Beyond these the tables and the matching would cost more than they give.
constexpr std::size_t most_boxes = 64;
constexpr std::size_t most_spots = 4096;

class PushingTest {
public:
    explicit PushingTest(const Reduction& game) : game_(game), program_(game.program) {}

    std::optional<Warehouse> run() {
        if (!game_.only_moves_things || !game_.is_all_on_the_board() || program_.effects != 0 ||
            !program_.late_groups.empty() || !find_roles())
            return std::nullopt;
        Motions directions = 0;
        for (const Rule& rule : program_.rules) {
            // The compiler may have turned its cells round.
            const auto back = static_cast<Motion>(opposite_of(static_cast<std::size_t>(rule.direction)));
            const Motion way = is_a_push(rule, back) ? back : rule.direction;
            if (!is_a_push(rule, way)) return std::nullopt;
            directions |= bit_of(way);
        }
        return directions == bit_of(Motion::Action) - 1 ? survey_board() : std::nullopt;
    }

private:
    /// The object of the only kind that is in all of the planes.
    std::optional<std::uint32_t> only_object_in(std::span<const Plane> planes) const {
        std::optional<std::uint32_t> found;
        for (const Reduction::Kind& kind : game_.kinds) {
            if (planes.size() != 1 || !program_.is_in_plane(kind.object, planes.front())) continue;
            if (found) return std::nullopt;
            found = kind.object;
        }
        return found;
    }

    bool find_roles() {
        const std::optional<std::uint32_t> player = only_object_in(program_.player_planes);
        std::vector<std::uint32_t> others;
        for (const Reduction::Kind& kind : game_.kinds) {
            if (kind.can_move && kind.object != player) others.push_back(kind.object);
        }
        if (!player || others.size() != 1 || program_.win_conditions.empty()) return false;
        player_ = *player;
        box_ = others.front();
        layer_ = program_.layer_of[player_];
        return program_.layer_of[box_] == layer_ &&
               std::all_of(program_.win_conditions.begin(), program_.win_conditions.end(),
                           [&](const WinCondition& condition) { return pairs_boxes_with_goals(condition); });
    }

    bool pairs_boxes_with_goals(const WinCondition& condition) {
        std::optional<std::uint32_t> one = only_object_in(condition.subject);
        std::optional<std::uint32_t> other = only_object_in(condition.place);
        if (other == box_) std::swap(one, other);
        if (condition.kind != WinCondition::Kind::All || one != box_ || !other ||
            program_.layer_of[*other] == layer_)
            return false;
        if (!goal_) goal_ = other;
        return goal_ == other;
    }

    /// Whether it is [ > Player | Box ] -> [ > Player | > Box ] for one of the two ways along its line.
    bool is_a_push(const Rule& rule, Motion way) const {
        const Pattern& pattern = rule.patterns.of(program_.patterns).front();
        const std::span<const Test> tests = pattern.segments[0].tests.of(program_.tests);
        if (rule.patterns.count != 1 || pattern.segment_count != 1 || pattern.segments[0].length != 2 ||
            tests.size() != 3 || rule.rigid_group != 0)
            return false;
        const int behind = way == Motion::Up || way == Motion::Left ? 1 : 0;
        const auto asks = [&](int offset, const auto& is_wanted) {
            return std::any_of(tests.begin(), tests.end(), [&](const Test& test) {
                return test.offset == offset && !test.is_negated && is_wanted(test.plane);
            });
        };
        const auto only = [&](std::uint32_t object) {
            return [this, object](Plane plane) { return only_object_in({&plane, 1}) == object; };
        };
        const Plane moving = program_.layers[layer_].motion_planes.at(static_cast<std::size_t>(way));
        bool moves_the_box = false;
        for (const CellEdit& edit : pattern.edits.of(program_.cell_edits)) {
            for (const MotionEdit& each : edit.motions.of(program_.motion_edits)) {
                if (each.layer == layer_ && each.set != bit_of(way)) return false;
                moves_the_box = moves_the_box || (each.layer == layer_ && edit.offset != behind);
            }
        }
        return moves_the_box && asks(behind, only(player_)) && asks(1 - behind, only(box_)) &&
               asks(behind, [&](Plane plane) { return plane == moving; });
    }

    std::optional<Warehouse> survey_board() const {
        const Cells& cells = game_.start.cells;
        Warehouse house;
        std::vector<std::uint32_t> floor;
        std::size_t players = 0;
        bool has_walled_goal = false;
        for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
            bool is_wall = false;
            cells.for_each_object(cell, [&](std::uint32_t object) {
                is_wall =
                    is_wall || (program_.layer_of[object] == layer_ && object != player_ && object != box_);
            });
            const bool is_goal = cells.has(cell, goal_.value_or(0));
            has_walled_goal = has_walled_goal || (is_wall && is_goal);
            if (is_wall) continue;
            const auto spot = static_cast<Warehouse::Spot>(floor.size());
            floor.push_back(cell);
            if (is_goal) house.goals.push_back(spot);
            if (cells.has(cell, box_)) house.boxes.push_back(spot);
            if (cells.has(cell, player_)) house.player = spot;
            players += cells.has(cell, player_) ? 1U : 0U;
        }
        if (players != 1 || has_walled_goal || house.boxes.size() != house.goals.size() ||
            house.boxes == house.goals || house.boxes.size() > most_boxes || floor.size() > most_spots)
            return std::nullopt;
        const auto wall = static_cast<Warehouse::Spot>(floor.size());
        std::vector<Warehouse::Spot> spots(cells.size() + 1, wall);
        for (Warehouse::Spot spot = 0; spot < wall; ++spot) spots[floor[spot]] = spot;
        for (const std::uint32_t cell : floor) {
            for (std::uint32_t& each : house.neighbours.emplace_back(cells.neighbours_of(cell)))
                each = spots[each];
        }
        house.neighbours.emplace_back().fill(wall);
        return house;
    }

    const Reduction& game_;
    const Program& program_;
    std::uint32_t player_ = 0;
    std::uint32_t box_ = 0;
    std::optional<std::uint32_t> goal_;
    std::uint32_t layer_ = 0;
};

}  // namespace

std::optional<Warehouse> as_warehouse(const Reduction& game) {
    return PushingTest(game).run();
}

}  // namespace ludolog::puzzlescript
