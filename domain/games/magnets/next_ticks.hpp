#pragma once

#include <vector>

#include "domain/games/magnets/course.hpp"
#include "domain/games/magnets/stock.hpp"

namespace ludolog::magnets {

/// Goes through the ways in which a player can make one tick turn out. Like the search for a
/// placement, it decides what a cell holds only when the physics asks about it.
///
///     NextTicks ticks(blocks);
///     ticks.begin(runner, stock);  // The tick if the player changes nothing.
///     while (ticks.next()) ...     // Each of the others.
class NextTicks {
public:
    /// The `reserve` comes on top of each stock's spare magnets, but is offered only where a magnet can
    /// matter without being touched: in the way of a climb. If one is touched even so, `stock` is overdrawn.
    explicit NextTicks(const Grid<Block>& blocks, const Counts& reserve = {})
        : blocks_(blocks), reserve_(reserve) {}

    /// The stock must outlive the calls that follow.
    void begin(const Runner& runner, const Stock& stock);
    bool next();

    const Runner& runner() const { return after_; }
    Fate fate() const { return fate_; }
    /// Whether any magnet could have made a difference.
    bool has_met_an_empty_cell() const { return !decisions_.empty(); }
    /// The stock afterwards, or nothing if it has no room for the magnets that were touched.
    std::optional<Stock> stock() const;
    /// All that lie on the board during the tick.
    std::vector<Placed> magnets() const;

    // The World of the physics.
    const Grid<Block>& blocks() const { return blocks_; }
    Colours magnets_at(Cell cell);
    void touch(Cell cell);

private:
    struct Decision {
        Cell cell;
        Colours kept = 0;
        Colours colours = 0;
        /// One bit for each set of colours that has been tried here.
        std::uint16_t tried = 0;
        bool is_touched = false;
    };

    void run();
    bool choose_again(Decision& last) const;
    Colours spare_beside(const Decision& last) const;
    Colours effective_at(Cell cell) const;

    const Grid<Block>& blocks_;
    Counts reserve_;
    const Stock* stock_ = nullptr;
    Runner before_;
    Runner after_;
    Fate fate_ = Fate::Alive;
    /// In the order in which the physics asks.
    std::vector<Decision> decisions_;
};

}  // namespace ludolog::magnets
