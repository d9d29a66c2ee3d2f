#include "domain/core/text.hpp"
#include "domain/magnets/play.hpp"
#include "domain/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

/// How long the runner takes to win as things are, if it does so without dying.
std::optional<int> ticks_to_win(Course course) {
    LoopFinder loop(course.runner());
    for (int ticks = 1;; ++ticks) {
        const Fate fate = course.tick();
        if (fate == Fate::Won) return ticks;
        if (fate == Fate::Dead || loop.repeats(course.runner())) return std::nullopt;
    }
}

}  // namespace

Result<Hint> Play::hint(const Course& course) {
    if (const std::optional<int> ticks = ticks_to_win(course))
        return Hint{cat("run ", *ticks), "All is in place. Let the runner run."};
    const Hint again{"retry", "Start the runner again."};
    Course afresh = course;
    afresh.retry();
    if (ticks_to_win(afresh)) return again;

    // The window waits for it.
    const Solution found = solve(course.level(), {.percent = 25});
    if (found.solvable != Solvable::Yes) return Refusal{explain_failure(course.level(), found).message};
    for (const Placed what : course.placed()) {
        if (std::find(found.magnets.begin(), found.magnets.end(), what) == found.magnets.end()) {
            return Hint{cat("lift ", what.words()),
                        cat("Lift the ", name_of(what.magnet), " magnet from ", describe(what.cell), "."),
                        {what.cell}};
        }
    }
    for (const Placed what : found.magnets) {
        if (course.may_place(what)) {
            return Hint{cat("place ", what.words()),
                        cat("Place a ", name_of(what.magnet), " magnet at ", describe(what.cell), "."),
                        {what.cell}};
        }
    }
    return again;
}

}  // namespace ludolog::magnets
