#pragma once

#include "domain/core/random.hpp"
#include "domain/games/floodpipe/level.hpp"

namespace ludolog::floodpipe {

struct Recipe {
    int width = 7;
    int height = 7;
    /// The most that walls may take up.
    int wall_percent = 10;
    bool overflow = false;
    bool unique = false;
};

/// A solved board. It refuses `unique` where the shape leaves no room for it.
Result<Level> generate_solved(const Recipe& recipe, Random& random);

/// Reroutes pipes of a solved board until looking one step ahead solves it. False if it gives up.
bool make_unique(Level& level, Random& random);

/// Every pipe turned at random, but never into a solved board.
Level scrambled(Level level, Random& random);

}  // namespace ludolog::floodpipe
