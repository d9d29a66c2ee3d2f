#include "domain/core/text.hpp"
#include "domain/games/magnets/play.hpp"
#include "domain/games/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

Hint hint_to_retry() {
    return {.command = "retry", .text = tr("Start the runner again."), .lasts = Hint::Lasts::ForOneMove};
}

Hint hint_for(const Move& move) {
    const auto [cell, magnet] = move.what;
    return {move.command(),
            move.is_lift ? tr("Lift the {colour} magnet from {cell}.", word_for(magnet), describe(cell))
                         : tr("Place a {colour} magnet at {cell}.", word_for(magnet), describe(cell)),
            {cell},
            std::string(name_of(magnet))};
}

/// For a plan that is made before the run, which may be set up at any time.
Hint hint_to_place(const Course& course, const Plan& plan) {
    Plan moves;
    add_moves(moves, 0, course.placed(), magnets_of(plan));
    const auto move = std::find_if(moves.begin(), moves.end(), [&](const Move& each) {
        return each.is_lift || course.may_place(each.what);
    });
    return move == moves.end() ? hint_to_retry() : hint_for(*move);
}

Hint hint_to_time(const Course& course, const Plan& plan) {
    const std::optional<Plan> rest = rest_of(plan, course);
    if (!rest || rest->empty()) return hint_to_retry();
    const Move& move = rest->front();
    Hint hint = hint_for(move);
    if (move.tick == 0) return hint;
    Course then = course;
    then.run(move.tick);
    hint.command = fmt::format("run {}", move.tick);
    hint.text = tr("Run for {time}, and pause when the runner is at {cell}. The next move will be: {move}",
                   in_seconds(move.tick), describe(cell_of(then.runner())), hint.text);
    hint.cells.push_back(cell_of(then.runner()));
    hint.lasts = Hint::Lasts::ForOneMove;
    return hint;
}

}  // namespace

std::optional<std::string> Play::wait_for_win(const Course& course) {
    const std::optional<int> ticks = ticks_to_win(course, {});
    return ticks ? std::optional(fmt::format("run {}", *ticks)) : std::nullopt;
}

Result<Hint> Play::hint(const History<Play>& history, const Budget& budget) {
    const Course& course = history.state();
    if (const std::optional<std::string> run = wait_for_win(course))
        return Hint{.command = *run,
                    .text = tr("All is in place. Let the runner run."),
                    .lasts = Hint::Lasts::ForOneMove};
    Course afresh = course;
    afresh.retry();
    if (wait_for_win(afresh)) return hint_to_retry();

    const Solution found = solve(course.level(), budget.scaled(25));
    if (found.solvable != Solvable::Yes) return Refusal{explain_failure(course.level(), found).message};
    return found.by_placement == Solvable::Yes ? hint_to_place(course, found.plan)
                                               : hint_to_time(course, found.plan);
}

}  // namespace ludolog::magnets
