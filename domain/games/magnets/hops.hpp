#pragma once

#include <vector>

#include "domain/games/magnets/physics.hpp"
#include "domain/games/magnets/work.hpp"

namespace ludolog::magnets {

/// More magnets than any level holds, and far from overflowing.
constexpr int impossible = 1'000'000;
/// The runner moves in whole steps, so this is how far its middle can be beyond a cell that it stands on.
constexpr int overhang = half_width - walking_speed;

/// How the runner leaves the top of a cell.
struct Launch {
    Cell from;
    bool is_jump = false;
    int boost = 0;
    /// Otherwise it goes right.
    bool may_turn = false;
};

/// Where a runner may get from a launch before it next stands on something.
struct Hop {
    /// The cubes, clouds and empty cells on which it may come down.
    std::vector<Cell> landings;
    /// The empty cells in which it may climb a green magnet. Each magnet of a stack is a hop of its own.
    std::vector<Cell> climbs;
    int rightmost_column = 0;
    bool reaches_toilet = false;
};

/// Overestimates hops, whatever magnets lie in the way. Walls, ceilings and turns only ever hold the runner
/// back, so it stays under the arc of a free flight from the very edge of its cell. Under that arc it is
/// taken to get everywhere that cubes leave open.
class HopFinder {
public:
    HopFinder(const Grid<Block>& blocks, Work& work);

    /// Valid until the next call.
    const Hop& from(const Launch& launch);

private:
    void trace_arc();
    /// The least y that the feet can have in a column.
    int highest_in(int column) const;
    bool is_open(Cell cell) const { return blocks_.contains(cell) && blocks_[cell] != Block::Cube; }
    void enter(Cell feet);
    void look_around(Cell feet);
    void try_climb(Cell green, int own_column);

    const Grid<Block>& blocks_;
    Work& work_;
    Launch launch_;
    Hop hop_;
    /// By the distance in columns, until the arc leaves the level.
    std::vector<int> arc_;
    std::vector<Cell> open_;
    /// Counts the calls. A cell that holds this number has been seen in the present one.
    int stamp_ = 0;
    Grid<int> entered_;
    Grid<int> climbed_;
};

}  // namespace ludolog::magnets
