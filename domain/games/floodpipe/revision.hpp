#pragma once

// Advice is worked out on networks: boards whose pipes are all in their solved positions. This measures a
// network against the designer's level, and spells the difference without giving the solution away.

#include "domain/game/advice.hpp"
#include "domain/games/floodpipe/solve.hpp"

namespace ludolog::floodpipe {

/// A board that the solver has won.
struct Variant {
    Level network;
    /// Of the edit that leads to it.
    int size = 0;
    /// Those that the solver found: one, or two if it is ambiguous.
    std::vector<Grid<Piece>> solutions{};
    Challenge challenge{};

    bool is_unique() const { return solutions.size() == 1; }
};

class Revision {
public:
    /// The level must outlive it.
    Revision(const Level& level, const Budget& budget);

    const Level& level() const { return level_; }
    /// Whether the level is drawn solved, but for its faults. Turning a pipe is then an edit like any other.
    bool is_drawn_solved() const { return is_drawn_solved_; }
    /// Whether it takes an edit to have that piece in a cell.
    bool differs(Cell cell, Piece piece) const;
    std::vector<Cell> changed_cells(const Level& board) const;

    /// Empty unless the board can be won, is as solved as the level was drawn, and keeps the source and most
    /// pipes.
    std::optional<Variant> attempt(Level board);
    /// Without the changes that it can do without. One that is unique stays so.
    Variant shrunk(Variant variant);
    Tweak tweak_for(const Variant& variant, Random& random) const;

    /// Begins a stage of the search, which may take that many cells and edges at the usual budget.
    void allow(std::int64_t work) { work_left_ = budget_.share_of(work); }
    void spend(std::int64_t work) { work_left_ -= work; }
    bool is_spent() const { return work_left_ <= 0 || is_cancelled(); }
    bool is_cancelled() const { return budget_.is_cancelled(); }

private:
    int size_of(const Level& network) const;

    const Level& level_;
    Budget budget_;
    bool is_drawn_solved_;
    std::int64_t work_left_ = 0;
};

/// For a board that has lost its source: one of some cells that holds a pipe, or else any pipe.
std::optional<Cell> place_for_source(const Level& board, std::vector<Cell> favourites);

}  // namespace ludolog::floodpipe
