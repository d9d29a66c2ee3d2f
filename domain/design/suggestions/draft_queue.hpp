#pragma once

#include <deque>
#include <map>

#include "domain/design/suggestions/workshop.hpp"

namespace ludolog {

/// Decides which draft is screened next, and for how long. A game's promising tweaks come first, with a small
/// budget; those that stay undecided come again with four times as much, and are that much later in turn.
class DraftQueue {
public:
    struct Screened {
        Draft draft;
        Verdict verdict;
        /// That of the draft which it is a tweak of.
        const Verdict* before = nullptr;
        /// How late those of that draft come, which is 1 for the original's.
        double delay = 1;
    };

    /// It asks the game for tweaks towards that goal, and leaves out those that could not get into the list
    /// even with `most_merit`.
    DraftQueue(Workshop& workshop, Goal goal, double most_merit)
        : workshop_(workshop), goal_(goal), most_merit_(most_merit) {}

    /// Adds the tweaks of a draft.
    void add(Draft draft, Verdict verdict, double delay);
    /// The next that is decided, or undecided for the first time. Empty once the search is over.
    std::optional<Screened> next();

private:
    struct Base {
        Draft draft;
        Verdict verdict;
        double delay = 1;
        std::optional<std::vector<Tweak>> tweaks{};
    };
    struct Turn {
        Base* base = nullptr;
        std::size_t tweak = 0;
        std::int64_t percent = 1;
    };

    void plan(Turn turn);
    std::optional<Screened> take(Turn turn);

    Workshop& workshop_;
    Goal goal_;
    double most_merit_;
    std::deque<Base> bases_;
    std::multimap<double, Turn> turns_;
};

}  // namespace ludolog
