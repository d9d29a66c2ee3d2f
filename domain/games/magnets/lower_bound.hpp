#pragma once

#include <memory>

#include "domain/games/magnets/onward_bound.hpp"
#include "domain/games/magnets/turning_bound.hpp"

namespace ludolog::magnets {

/// How many magnets must at least be added to a placement, given how far its runner has come.
class LowerBound {
public:
    /// What it has to be told of a run from the start, as that goes on.
    struct Trace {
        int needed_from_footing = 0;
        TurningBound::Summary placed{};
    };

    /// About the work of making one, in ticks.
    static std::int64_t cost_for(const Level& level);
    /// Null if the work is used up first.
    static std::unique_ptr<LowerBound> make(const Level& level, Work& work);

    LowerBound(OnwardBound onward, TurningBound turning)
        : onward_(std::move(onward)), turning_(std::move(turning)) {}

    Trace start(const Runner& runner) const { return {onward_.from_footing(runner), turning_.start()}; }
    void after_tick(Trace& trace, const Runner& runner) const {
        if (runner.gait == Gait::Walking) trace.needed_from_footing = onward_.from_footing(runner);
    }
    void after_placing(Trace& trace, Pile pile) const { turning_.add(trace.placed, pile.cell, pile.colours); }

    /// `piles` must hold every magnet that the runner has met. Of those left of
    /// `OnwardBound::first_column_for(runner)`, only what the trace sums up makes a difference.
    int needed(const Trace& trace, const Runner& runner, std::span<const Pile> piles, int blues_left) const;

private:
    OnwardBound onward_;
    TurningBound turning_;
};

}  // namespace ludolog::magnets
