#pragma once

#include "domain/game/advice.hpp"
#include "domain/games/magnets/level.hpp"

namespace ludolog::magnets {

/// Collects tweaks of one level, each with how promising it is. More is better.
class TweakList {
public:
    explicit TweakList(const Level& level) : level_(level) {}

    void put(const std::vector<Cell>& cells, Block block, int promise);
    /// The supply must be limited.
    void set_supply(const Counts& supply, int promise);

    /// The most promising first.
    std::vector<Tweak> in_order(Random& random);

private:
    const Level& level_;
    std::vector<std::pair<int, Tweak>> tweaks_;
};

}  // namespace ludolog::magnets
