#include "domain/games/magnets/lower_bound.hpp"

namespace ludolog::magnets {

std::int64_t LowerBound::cost_for(const Level& level) {
    // Some dozens of hops start from each cell, and each fans out on its way down.
    return std::int64_t{200} * level.blocks.size() * level.blocks.height();
}

std::unique_ptr<LowerBound> LowerBound::make(const Level& level, Work& work) {
    auto bound = std::make_unique<LowerBound>(OnwardBound(level, work), TurningBound(level, work));
    return work.is_used_up() ? nullptr : std::move(bound);
}

int LowerBound::needed(const Trace& trace, const Runner& runner, std::span<const Pile> piles,
                       int blues_left) const {
    const TurningBound::Summary& placed = trace.placed;
    const int with_two_blues = placed.blues + blues_left >= 2 ? TurningBound::needed(placed, 2) : impossible;
    if (placed.blues >= 2) return with_two_blues;
    const int with_fewer =
        std::max(TurningBound::needed(placed, 0), onward_.needed(runner, trace.needed_from_footing, piles));
    return std::min(with_two_blues, with_fewer);
}

}  // namespace ludolog::magnets
