// A death or a retry gives every magnet back and starts the runner afresh, so earlier lives add
// nothing: if any play wins, a single life does. Within it, a state is the runner and the Stock.
//
// A run follows the runner while the player changes nothing. Every other way in which one of its
// ticks could turn out starts a new run. Runs are taken in the order of how many magnets they have
// touched, so that a state is first met with its best stock, and a run ends where another has been.

#include "domain/games/magnets/timed_search.hpp"

#include <deque>
#include <map>

#include "domain/games/magnets/next_ticks.hpp"
#include "domain/games/magnets/toilet_span.hpp"
#include "domain/games/magnets/visited_states.hpp"

namespace ludolog::magnets {
namespace {

using Met = VisitedStates::Met;

constexpr int work_of_a_branch = 2;
constexpr int work_of_a_run = 12;

/// How many low bits of the runner's height, fall and boost a search ignores.
struct Rounding {
    int y = 0;
    int fall = 0;
    int boost = 0;
};

constexpr Rounding rounding_of(Grain grain) {
    if (grain == Grain::Exact) return {};
    return grain == Grain::Fine ? Rounding{8, 6, 2} : Rounding{10, 8, 4};
}

/// The gait is left out, since it only tells how to draw the runner.
std::uint64_t key_of(const Runner& runner, Rounding rounding) {
    std::uint64_t key = 0;
    const auto append = [&](int value, unsigned bits) {
        key = key << bits | static_cast<std::uint64_t>(value);
    };
    append(runner.x, 20);
    append(runner.y >> rounding.y, 20);
    append((runner.fall + fastest_fall) >> rounding.fall, 12);
    append((runner.boost + (1 << rounding.boost) - 1) >> rounding.boost, 8);
    append((runner.direction > 0 ? 2 : 0) + (runner.is_on_blue ? 1 : 0), 2);
    return key;
}

void lift_passed(Stock& stock, const Runner& runner) {
    stock.lift_if([&](Stock::Kept each) { return has_passed(runner, each.x); });
}

void lift_unreachable(Stock& stock, const Runner& runner) {
    if (!stock.can_turn(runner)) lift_passed(stock, runner);
}

class TimedSearch {
public:
    TimedSearch(const Level& level, const Counts& limit, Grain grain, Work& work)
        : level_(level),
          limit_(limit),
          grain_(grain),
          work_(work),
          toilets_(level),
          ticks_(level.blocks, excess_of(level.supply.value_or(unlimited), limit)),
          visited_(work) {}

    TimedResult search() {
        add({Runner::standing_in(level_.cells_of(Block::Start).at(0)), Stock(limit_)});
        while (!waiting_.empty() && !work_.is_used_up()) {
            const auto fullest = waiting_.begin();
            const int run = fullest->second.front();
            fullest->second.pop_front();
            if (fullest->second.empty()) waiting_.erase(fullest);
            if (const std::optional<Run> win = follow(run)) {
                return {Solvable::Yes, plan_for(*win, [&](const Course& course) {
                            return course.is_won() && includes(limit_, course.touched());
                        })};
            }
        }
        const bool is_exhaustive = grain_ == Grain::Exact && !has_left_out_ && !work_.is_used_up();
        return {is_exhaustive ? Solvable::No : Solvable::Unknown};
    }

    Exploration explore(const Grid<int>& distances) {
        distances_ = &distances;
        is_reached_ = {distances.width(), distances.height()};
        const Cell start = level_.cells_of(Block::Start).at(0);
        is_reached_[start] = 1;
        search();
        Exploration found{is_reached_.cells_where([&](Cell cell) { return is_reached_[cell] != 0; }), start};
        if (!closest_) return found;
        found.closest = cell_of(closest_->runner);
        const Aim aim = [&](const Course& course) { return cell_of(course.runner()) == found.closest; };
        found.attempt = commands_of(level_, plan_for(*closest_, aim), aim);
        return found;
    }

private:
    struct Run {
        Runner runner;
        Stock stock;
        /// The run that it branched from, in whose tick number `branched_at`, by which of its ways.
        int parent = -1;
        int branched_at = 0;
        int way = 0;
    };

    const Run& run_at(int index) const { return runs_[static_cast<std::size_t>(index)]; }

    Met visit(const Runner& runner, Stock stock, int run) {
        if (grain_ != Grain::Exact) lift_passed(stock, runner);
        return visited_.visit(key_of(runner, rounding_of(grain_)), stock, run);
    }

    bool is_lost(const Runner& runner, const Stock& stock) const {
        return distances_ == nullptr && toilets_.is_behind(runner) && !stock.can_turn(runner);
    }

    void note_reached(const Runner& runner, int run, int tick) {
        const Cell cell = cell_of(runner);
        is_reached_[cell] = 1;
        if (!closest_ || (*distances_)[cell] < (*distances_)[cell_of(closest_->runner)])
            closest_ = Run{runner, Stock(limit_), run, tick};
    }

    void add(Run run) {
        if (is_lost(run.runner, run.stock)) return;
        lift_unreachable(run.stock, run.runner);
        const int index = static_cast<int>(runs_.size());
        if (visit(run.runner, run.stock, index) != Met::Never) return;
        work_.spend(work_of_a_run);
        waiting_[run.stock.spare().total()].push_back(index);
        runs_.push_back(run);
    }

    /// Gives the branch that wins, if there is one.
    std::optional<Run> follow(int run) {
        Runner runner = run_at(run).runner;
        Stock stock = run_at(run).stock;
        LoopFinder loop(runner);
        for (int tick = 0; !work_.is_used_up(); ++tick) {
            work_.spend(1);
            ticks_.begin(runner, stock);
            const Runner next = ticks_.runner();
            const Fate fate = ticks_.fate();
            if (fate == Fate::Won) return Run{next, stock, run, tick};
            if (distances_ != nullptr && fate == Fate::Alive) note_reached(next, run, tick);
            if (ticks_.has_met_an_empty_cell()) {
                const Met met = visit(runner, stock, run);
                if (met == Met::InAnotherRun) break;
                if (met == Met::Never || tick == 0) {
                    if (std::optional<Run> win = branch(run, tick)) return win;
                }
            }
            if (fate == Fate::Dead || next == runner || loop.repeats(next) || is_lost(next, stock)) break;
            runner = next;
            lift_unreachable(stock, runner);
        }
        return std::nullopt;
    }

    std::optional<Run> branch(int run, int tick) {
        const Runner unchanged = ticks_.runner();
        for (int way = 1; ticks_.next(); ++way) {
            work_.spend(work_of_a_branch);
            if (ticks_.fate() == Fate::Dead || ticks_.runner() == unchanged) continue;
            const std::optional<Stock> stock = ticks_.stock();
            has_left_out_ = has_left_out_ || !stock;
            if (!stock || !includes(stock->spare(), {})) continue;
            const Run child{ticks_.runner(), *stock, run, tick, way};
            if (ticks_.fate() == Fate::Won) return child;
            add(child);
        }
        return std::nullopt;
    }

    /// Runs hold no moves, to save memory, so the ticks that lead to the end are run again.
    Plan plan_for(const Run& end, const Aim& aim) {
        std::vector<Run> branches;
        for (Run run = end; run.parent >= 0; run = run_at(run.parent)) branches.push_back(run);
        Plan plan;
        std::vector<Placed> board;
        int now = 0;
        for (auto branch = branches.rbegin(); branch != branches.rend(); ++branch) {
            Runner runner = run_at(branch->parent).runner;
            Stock stock = run_at(branch->parent).stock;
            for (int tick = 0; tick <= branch->branched_at; ++tick) {
                ticks_.begin(runner, stock);
                for (int way = 0; tick == branch->branched_at && way < branch->way; ++way) ticks_.next();
                std::vector<Placed> wanted = ticks_.magnets();
                add_moves(plan, now++, board, wanted);
                board = std::move(wanted);
                runner = ticks_.runner();
                lift_unreachable(stock, runner);
            }
        }
        return simplified(level_, std::move(plan), aim);
    }

    const Level& level_;
    Counts limit_;
    Grain grain_;
    Work& work_;
    ToiletSpan toilets_;
    NextTicks ticks_;
    VisitedStates visited_;
    std::deque<Run> runs_;
    /// By the number of spare magnets.
    std::map<int, std::deque<int>, std::greater<>> waiting_;
    /// Whether a play kept more magnets than a Stock holds.
    bool has_left_out_ = false;
    /// These three are for exploring, which also follows the plays that can no longer win.
    const Grid<int>* distances_ = nullptr;
    Grid<std::uint8_t> is_reached_;
    std::optional<Run> closest_;
};

}  // namespace

TimedResult search_timed_plays(const Level& level, Grain grain, Work& work,
                               const std::optional<Counts>& limit) {
    return TimedSearch(level, limit.value_or(level.supply.value_or(unlimited)), grain, work).search();
}

Exploration explore(const Level& level, const Grid<int>& distances, Work& work) {
    return TimedSearch(level, level.supply.value_or(unlimited), Grain::Coarse, work).explore(distances);
}

}  // namespace ludolog::magnets
