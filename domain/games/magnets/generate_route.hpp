#pragma once

#include "domain/core/random.hpp"
#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets::generation {

struct Order {
    int magnets = 0;
    int width = 0;
    int height = 0;
    /// About so many rows are for the route, and the others for rock and sky.
    int route_rows = 0;
};

/// Terrain with a start and a toilet, and the placement that is meant to win it. That has not been tried.
struct Route {
    Grid<Block> blocks;
    std::vector<Placed> answer;
};

/// One lane, or several above each other with a turn at the end of each. Nothing, if what chance chose does
/// not fit.
std::optional<Route> lay_route(const Order& order, Random& random);

}  // namespace ludolog::magnets::generation
