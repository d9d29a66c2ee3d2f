#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "domain/games/magnets/physics.hpp"
#include "domain/history/step_tree.hpp"

namespace ludolog::magnets {

struct Placed {
    Cell cell;
    Magnet magnet = Magnet::Red;

    /// "3 4 red", as commands spell it.
    std::string words() const;
    bool operator==(const Placed&) const = default;
};

/// The cell that holds the runner's centre.
inline Cell cell_of(const Runner& runner) {
    return {runner.x / cell_size, (runner.y - body_height / 2) / cell_size};
}

/// In reading order.
std::vector<Placed> magnets_in(const Grid<Colours>& grid);

/// A level being played: its magnets, its runner and its score.
class Course {
public:
    /// The level needs a start.
    explicit Course(const Level& level);

    const Level& level() const { return *level_; }
    const Runner& runner() const { return runner_; }
    int deaths() const { return deaths_; }
    std::int64_t ticks() const { return ticks_; }
    bool is_won() const { return is_won_; }
    /// False from each start of the runner until the next tick.
    bool has_set_off() const { return has_set_off_; }
    Cell door() const { return cell_of(start_); }
    /// Where the runner last died, and how many ticks ago.
    const Runner& last_death() const { return last_death_; }
    std::int64_t ticks_since_death() const { return ticks_ - died_at_; }

    const Grid<Colours>& magnets() const { return magnets_; }
    std::vector<Placed> placed() const { return magnets_in(magnets_); }
    /// Empty if the supply is unlimited.
    std::optional<int> left_of(Magnet magnet) const;
    /// The magnets that the runner has touched in this life. One that was lifted and placed again counts
    /// anew, as it does against the supply.
    Counts touched() const;
    /// Whether the runner stands or bounces on one spot, and will until a magnet changes.
    bool is_stuck() const { return period_on_the_spot() > 0; }
    bool stands_still() const { return period_on_the_spot() == 1; }

    Outcome may_place(Placed what) const;
    Outcome may_lift(Placed what) const;
    void place(Placed what);
    void lift(Placed what);
    /// A death starts the runner again at once.
    Fate tick();
    /// Up to so many ticks, or to a win. Once the runner repeats itself, whole rounds cost nothing.
    void run(int ticks);
    /// Starts the runner again, and leaves the magnets in place.
    void retry();

private:
    /// After how many ticks the runner is as it is now without having moved sideways, or 0.
    int period_on_the_spot() const;

    /// Shared, because every memento has the same.
    std::shared_ptr<const Level> level_;
    Runner start_;
    Runner runner_;
    Runner last_death_;
    Grid<Colours> magnets_;
    /// The magnets that the runner has touched since it last started. Few, so a list.
    struct Touched {
        Cell cell;
        Colours colours = 0;
    };
    std::vector<Touched> touched_;
    Counts on_board_;
    /// Touched and then lifted: neither on the board nor back in the supply.
    Counts spent_;
    int deaths_ = 0;
    std::int64_t ticks_ = 0;
    std::int64_t died_at_ = 0;
    bool is_won_ = false;
    bool has_set_off_ = false;
};

/// Where the runner goes with some magnets in place, until it wins, dies or repeats itself.
struct Trail {
    std::vector<Runner> steps;
    /// `Alive` if it repeats itself.
    Fate fate = Fate::Alive;
};

Trail trail_of(const Level& level, const Grid<Colours>& magnets, Cell start);

}  // namespace ludolog::magnets
