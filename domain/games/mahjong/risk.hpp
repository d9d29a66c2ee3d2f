#pragma once

#include "domain/games/mahjong/solve.hpp"

namespace ludolog::mahjong {

/// Exchanges faces between the pairs of `way`, which wins and so goes on winning, until random play wins
/// about `percent` of its games. Gives by how many points it has missed that. It takes up to 64 tiles.
int tune_risk(std::vector<Tile>& tiles, const std::vector<Pair>& way, int percent, Random& chance);

/// A miss that is lost in the noise of the measurement.
constexpr int negligible_miss = 3;

}  // namespace ludolog::mahjong
