#include "domain/games/magnets/turning_bound.hpp"

namespace ludolog::magnets {
namespace {

constexpr TurningBound::Needs no_way{
    {{impossible, impossible, impossible, impossible}, {impossible, impossible, impossible, impossible}}};

}  // namespace

TurningBound::TurningBound(const Level& level, Work& work)
    : blocks_(level.blocks), walking_(blocks_.width(), blocks_.height(), no_way), jumping_(walking_) {
    HopFinder hops(blocks_, work);
    // Sweeps from the right and from the left take turns until nothing improves.
    for (bool has_changed = true, from_right = true; std::exchange(has_changed, false);
         from_right = !from_right) {
        for (int index = 0; index < blocks_.size() && !work.is_used_up(); ++index) {
            const Cell place = blocks_.cell_at(index);
            const Cell from{from_right ? blocks_.width() - 1 - place.x : place.x, place.y};
            for (const bool is_jump : {false, true}) {
                if (is_jump && blocks_[from] != Block::Empty) continue;
                const Needs needs = cheapest(from, is_jump, hops);
                if (std::exchange((is_jump ? jumping_ : walking_)[from], needs) != needs) has_changed = true;
            }
        }
    }
    const Cell floor = level.cells_of(Block::Start).at(0) + Cell{0, 1};
    start_.needs = blocks_.contains(floor) ? walking_[floor] : no_way;
}

TurningBound::Needs TurningBound::cheapest(Cell from, bool is_jump, HopFinder& hops) const {
    Needs needs = no_way;
    for (std::size_t boosted = 0; boosted < needs.size(); ++boosted) {
        const Hop& hop = hops.from({from, is_jump, boosted == 1 ? boost_ticks : 0, true});
        for (std::size_t prepaid = 0; prepaid <= most_prepaid; ++prepaid) {
            int least = hop.reaches_toilet ? 0 : impossible;
            for (const Cell cell : hop.landings)
                least = std::min(least, need_after_landing(cell, boosted, prepaid));
            for (const Cell cell : hop.climbs)
                least = std::min(
                    {least, 1 + walking_[cell][boosted][prepaid], 2 + jumping_[cell][boosted][prepaid]});
            needs[boosted][prepaid] = least;
        }
    }
    return needs;
}

int TurningBound::need_after_landing(Cell cell, std::size_t boosted, std::size_t prepaid) const {
    const auto& walking = walking_[cell][boosted];
    if (blocks_[cell] == Block::Cloud && boosted == 0) return impossible;
    if (blocks_[cell] != Block::Empty) return walking[prepaid];
    return std::min({1 + walking[prepaid], 1 + jumping_[cell][boosted][prepaid],
                     prepaid > 0 ? walking[prepaid - 1] : impossible});
}

void TurningBound::add(Summary& summary, Cell cell, Colours colours) const {
    const Needs& needs = (has(colours, Magnet::Red) ? jumping_ : walking_)[cell];
    for (std::size_t boosted = 0; boosted < needs.size(); ++boosted) {
        for (std::size_t prepaid = 0; prepaid <= most_prepaid; ++prepaid)
            summary.needs[boosted][prepaid] =
                std::min(summary.needs[boosted][prepaid], needs[boosted][prepaid]);
    }
    summary.blues += has(colours, Magnet::Blue) ? 1 : 0;
    summary.has_yellow = summary.has_yellow || has(colours, Magnet::Yellow);
}

int TurningBound::needed(const Summary& summary, int blues) {
    const auto total = [&](std::size_t boosted, int prepaid) {
        return prepaid + summary.needs[boosted][static_cast<std::size_t>(prepaid)];
    };
    const int missing = std::max(0, blues - summary.blues);
    return summary.has_yellow ? total(1, missing) : std::min(total(0, missing), total(1, missing + 1));
}

}  // namespace ludolog::magnets
