#pragma once

#include <functional>

#include "domain/games/puzzlescript/pushing/assignment.hpp"
#include "domain/games/puzzlescript/pushing/floor.hpp"
#include "domain/games/puzzlescript/search/position_table.hpp"

namespace ludolog::puzzlescript {

/// Gives the pushes that lead on from a position, or the pulls that lead back from it, without those that
/// plainly lose. A position is its boxes in order, and then the first spot that its player can walk to.
class BoxMover {
public:
    using Spot = Warehouse::Spot;
    enum class Way : std::uint8_t { Push, Pull };

    /// It must outlive this.
    BoxMover(const Warehouse& house, Way way);

    /// It lasts until the next call, of this or the next function.
    Atoms position_of(const std::vector<Spot>& boxes, Spot player);
    void for_each_move(Atoms from, const std::function<void(Atoms)>& visit);
    /// For the position that is being visited: the fewest moves in which the boxes could get to where they
    /// are bound, if each were alone. Empty if they cannot.
    std::optional<std::uint32_t> moves_left();
    std::int64_t work() const { return work_; }

private:
    struct Move {
        std::size_t box = 0;
        std::size_t direction = 0;
    };

    void measure_distances_to(std::size_t end, Spot spot);
    void list_moves();
    Spot target_of(Move move) const { return house_->neighbours[boxes_[move.box]][move.direction]; }

    const Warehouse* house_;
    bool pulls_;
    Floor floor_;
    /// For each spot, the moves to each of the places that the boxes are bound for.
    std::vector<std::int32_t> distances_;
    std::vector<bool> is_dead_;
    Assignment assignment_;
    Assignment trial_;
    std::int64_t work_ = 0;
    std::vector<Spot> boxes_;
    std::vector<Move> moves_;
    Move visited_;
    std::vector<Spot> position_;
};

}  // namespace ludolog::puzzlescript
