#include "domain/core/text.hpp"
#include "domain/magnets/play.hpp"
#include "domain/magnets/solve.hpp"

namespace ludolog::magnets {

std::optional<std::string> Play::coast(const Course& course) {
    Course ahead = course;
    LoopFinder loop(ahead.runner());
    for (int ticks = 1;; ++ticks) {
        const Fate fate = ahead.tick();
        if (fate == Fate::Won) return cat("run ", ticks);
        if (fate == Fate::Dead || loop.repeats(ahead.runner())) return std::nullopt;
    }
}

Result<Hint> Play::hint(const Course& course) {
    if (const std::optional<std::string> run = coast(course))
        return Hint{*run, "All is in place. Let the runner run."};
    const Hint again{"retry", "Start the runner again."};
    Course afresh = course;
    afresh.retry();
    if (coast(afresh)) return again;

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
