#pragma once

#include "domain/core/random.hpp"
#include "domain/core/result.hpp"
#include "domain/games/mahjong/level.hpp"

namespace ludolog::mahjong {

int tiles_for_age(int age);
/// The share of its games, in per cent, that random play is meant to win.
int random_wins_for_age(int age);

/// A symmetric board of several layers that can be won, at most seven tiles wide and high.
Result<Level> generate(int age, Random& random);

}  // namespace ludolog::mahjong
