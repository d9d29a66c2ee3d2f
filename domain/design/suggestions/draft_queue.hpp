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

    /// It asks the game for tweaks towards that goal.
    DraftQueue(Workshop& workshop, Goal goal) : workshop_(workshop), goal_(goal) {}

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
    std::deque<Base> bases_;
    std::multimap<double, Turn> turns_;
};

}  // namespace ludolog
