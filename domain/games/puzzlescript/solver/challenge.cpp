// Walking is no decision. A choice is a move that does more, from any cell that can be walked to.

#include "domain/games/puzzlescript/solver/challenge.hpp"

#include <algorithm>
#include <utility>

#include "domain/games/puzzlescript/pushing/box_mover.hpp"
#include "domain/games/puzzlescript/search/allowance.hpp"
#include "domain/games/puzzlescript/search/estimator.hpp"
#include "domain/games/puzzlescript/search/shortening.hpp"
#include "domain/games/puzzlescript/solver/trial_and_error.hpp"

namespace ludolog::puzzlescript {
namespace {

/// A larger budget gets no more, so that a level keeps its difficulty while the search deepens.
std::int64_t work_of_trials(const Budget& budget) {
    constexpr std::int64_t usual = 15'000'000;
    return std::min(usual, 4 * budget.share_of(usual));
}

/// A person sees that a box in a corner is lost, so such pushes are no choices.
Trials try_pushing(const Warehouse& house, const Allowance& allowance) {
    BoxMover mover(house, BoxMover::Way::Push);
    PositionTable table;
    table.find_or_add(mover.position_of(house.boxes, house.player));
    return play_by_trial_and_error([&](PositionId from, std::vector<Branch>& choices) {
        mover.for_each_move(table[from], [&](Atoms position) {
            if (const std::optional<std::uint32_t> left = mover.moves_left())
                choices.push_back({*left == 0 ? Branch::win : table.find_or_add(position), *left});
        });
        return !allowance.is_spent(mover.work(), table.bytes());
    });
}

class Decisions {
public:
    Decisions(const Reduction& game, const Inputs& inputs)
        : space_(game, inputs), estimator_(space_.probe()), has_one_player_(count_players() == 1) {}

    /// With the walks to all that has to be done.
    std::uint32_t seeming_length() {
        space_.probe().set_up({});
        const Estimate estimate = estimator_.estimate();
        return estimate.faults == 0 ? 0 : estimate.distance + estimator_.length_of_errands();
    }

    std::uint32_t distance_from(PositionId id) {
        distances_.resize(space_.size(), unknown);
        if (distances_[id] == unknown) {
            space_.probe().set_up(space_.atoms(id));
            distances_[id] = estimator_.estimate().distance;
        }
        return distances_[id];
    }

    /// Going on in the same way is no new decision. The last move counts.
    int count_in(const Inputs& win) {
        const std::vector<PositionId> path = positions_along(space_, win);
        int count = 0;
        bool was_acting = false;
        for (std::size_t step = 0; step < path.size() && step < win.size(); ++step) {
            const bool acts =
                step + 1 == std::min(path.size(), win.size()) || !is_walk(path[step], path[step + 1]);
            count += acts && (!was_acting || win[step] != win[step - 1]) ? 1 : 0;
            was_acting = acts;
        }
        return count;
    }

    /// Levels that people give up on would all be equally hard, so the size of the solution stands in.
    Trials try_out(const Inputs& win, int decisions, const Budget& budget) {
        const std::vector<PositionId> way = positions_along(space_, win);
        const Allowance allowance(budget, space_.work() + work_of_trials(budget));
        const auto moves = static_cast<double>(win.size());
        return play_by_trial_and_error(
            [&](PositionId from, std::vector<Branch>& choices) { return list(from, choices, allowance); },
            {way, decisions * moves * moves});
    }

private:
    static constexpr std::uint32_t unknown = ~0U;

    std::uint32_t count_players() {
        const Board& board = space_.probe().board();
        return board.program().player_planes.empty() ? 0 : board.count(board.program().player_planes.front());
    }

    /// Whether nothing happens but that a lone player turns, or takes one step.
    bool is_walk(PositionId from, PositionId to) {
        const Probe& probe = space_.probe();
        const Atoms before = space_.atoms(from);
        const Atoms after = space_.atoms(to);
        changes_.clear();
        std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                      std::back_inserter(changes_));
        space_.probe().add_work(10 + std::ssize(before));
        if (changes_.empty()) return true;
        const auto is_player = [&](Atom atom) { return probe.kind_of(atom).is_player; };
        const Cells& cells = probe.board().cells();
        const Cell way =
            cells.cell_at(probe.cell_of(changes_.front())) - cells.cell_at(probe.cell_of(changes_.back()));
        return has_one_player_ && std::all_of(changes_.begin(), changes_.end(), is_player) &&
               std::abs(way.x) + std::abs(way.y) <= 1;
    }

    bool list(PositionId from, std::vector<Branch>& choices, const Allowance& allowance) {
        std::vector<PositionId> region{from};
        listed_for_.resize(space_.size(), unknown);
        listed_for_[from] = from;
        for (std::size_t next = 0; next < region.size(); ++next) {
            if (allowance.is_spent_by(space_)) return false;
            space_.expand(region[next]);
            listed_for_.resize(space_.size(), unknown);
            for (const PositionId id : space_.successors(region[next])) {
                if (id == StateSpace::win) choices.emplace_back();
                if (!StateSpace::is_position(id) || std::exchange(listed_for_[id], from) == from) continue;
                if (is_walk(region[next], id)) {
                    region.push_back(id);
                } else {
                    choices.push_back({id, distance_from(id)});
                }
            }
        }
        return true;
    }

    StateSpace space_;
    Estimator estimator_;
    bool has_one_player_;
    /// These two go by position.
    std::vector<std::uint32_t> distances_;
    std::vector<PositionId> listed_for_;
    std::vector<Atom> changes_;
};

}  // namespace

std::optional<Challenge> challenge_of(const Question& question, const Inputs& win, const Budget& budget) {
    if (budget.is_cancelled()) return std::nullopt;
    const Reduction game = reduce(question.program, question.start, Scenery::Dropped);
    Decisions decisions(game, question.inputs);
    const std::uint32_t seems = decisions.seeming_length();
    const int count = decisions.count_in(win);
    const std::optional<Warehouse> house = as_warehouse(game);
    const Trials trials =
        house ? try_pushing(*house, {budget, work_of_trials(budget)}) : decisions.try_out(win, count, budget);
    if (budget.is_cancelled()) return std::nullopt;
    return Challenge{.decisions = count,
                     .tries = trials.tries,
                     .detour = seems == 0 ? 1 : static_cast<double>(win.size()) / seems,
                     .dead_ends = trials.dead_ends};
}

}  // namespace ludolog::puzzlescript
