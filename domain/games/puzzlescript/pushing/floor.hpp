#pragma once

#include "domain/games/puzzlescript/pushing/warehouse.hpp"

namespace ludolog::puzzlescript {

/// A warehouse with boxes standing in it: where its player can walk, and which boxes can never move again.
class Floor {
public:
    using Spot = Warehouse::Spot;

    /// It must outlive this.
    explicit Floor(const Warehouse& house);

    void set_boxes(std::span<const Spot> boxes);
    void move_box(Spot from, Spot to) { std::swap(is_taken_[from], is_taken_[to]); }
    bool is_free(Spot spot) const { return is_taken_[spot] == 0; }

    /// Finds all that can be walked to, and gives the first of those spots.
    Spot walk_from(Spot start);
    /// These go by the last walk.
    bool is_reached(Spot spot) const { return visits_[spot] == visit_; }
    std::size_t reached() const { return reached_; }
    /// One of the shortest.
    std::vector<Input> way_to(Spot end) const;

    /// Whether that box is frozen, along with one that is on no goal. `is_dead` tells where a box is lost.
    bool is_deadlocked(Spot box, const std::vector<bool>& is_dead);

private:
    bool is_frozen(Spot box, const std::vector<bool>& is_dead, bool& is_off_goal);

    const Warehouse* house_;
    std::vector<bool> is_goal_;
    std::vector<std::uint8_t> is_taken_;
    std::vector<std::uint32_t> visits_;
    std::uint32_t visit_ = 0;
    std::vector<Spot> queue_;
    std::size_t reached_ = 0;
    std::vector<std::uint8_t> arrived_by_;
    /// How many more boxes the present test for a deadlock may look at.
    int patience_ = 0;
};

}  // namespace ludolog::puzzlescript
