#pragma once

// Tries every play of a small level through the rules alone, as a check on the solver's proofs.

#include <set>

#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets {

class EveryPlay {
public:
    /// It follows only the plays that touch at most so many magnets.
    EveryPlay(const Level& level, int most_touched) : most_touched_(most_touched), open_{Course(level)} {
        while (!open_.empty()) {
            const Course course = std::move(open_.back());
            open_.pop_back();
            lift_some(course, course.placed());
        }
    }

    /// What the wins touch.
    const std::vector<Counts>& wins() const { return wins_; }

private:
    void lift_some(const Course& course, std::vector<Placed> undecided) {
        if (undecided.empty()) return place_some(course, 0);
        const Placed what = undecided.back();
        undecided.pop_back();
        lift_some(course, undecided);
        Course lifted = course;
        lifted.lift(what);
        lift_some(lifted, undecided);
    }

    /// In the three columns and four rows around the runner, from that one of them on.
    void place_some(const Course& course, int first_spot) {
        tick(course);
        for (const Magnet magnet : all_magnets) {
            for (int spot = first_spot; spot < 12 && course.left_of(magnet) > 0; ++spot) {
                const Cell cell = cell_of(course.runner()) + Cell{spot % 3 - 1, spot / 3 - 2};
                if (!course.magnets().contains(cell) || course.level().blocks[cell] != Block::Empty ||
                    has(course.magnets()[cell], magnet))
                    continue;
                Course next = course;
                next.place({cell, magnet});
                place_some(next, spot);
            }
        }
    }

    void tick(Course course) {
        const Fate fate = course.tick();
        const Counts touched = course.touched();
        if (fate == Fate::Dead || touched.total() > most_touched_) return;
        if (fate == Fate::Won) {
            if (std::find(wins_.begin(), wins_.end(), touched) == wins_.end()) wins_.push_back(touched);
            return;
        }
        const Runner& runner = course.runner();
        std::vector<int> state{runner.x,     runner.y,         runner.fall,
                               runner.boost, runner.direction, runner.is_on_blue ? 1 : 0};
        state.insert(state.end(), touched.by_colour.begin(), touched.by_colour.end());
        for (const Placed what : course.placed()) {
            // One that comes back to the supply can be placed again before the next tick.
            Course lifted = course;
            lifted.lift(what);
            if (lifted.left_of(what.magnet) > course.left_of(what.magnet)) {
                course = std::move(lifted);
            } else {
                state.insert(state.end(), {what.cell.x, what.cell.y, static_cast<int>(what.magnet)});
            }
        }
        if (seen_.insert(std::move(state)).second) open_.push_back(std::move(course));
    }

    int most_touched_;
    std::vector<Course> open_;
    std::set<std::vector<int>> seen_;
    std::vector<Counts> wins_;
};

}  // namespace ludolog::magnets
