#pragma once

#include "domain/game/view.hpp"
#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets {

/// The magnets that a designer tries out while editing, and the runner's path with them. They are
/// part of neither the level nor its history.
class TrialMagnets {
public:
    void toggle(const Level& level, Placed what);
    /// Says whether there was anything to take away.
    bool clear(Cell cell);
    bool clear_all();
    int count_of(Magnet magnet) const;

    // For these, only the magnets that lie on empty cells of the level count.

    /// Nothing unless there are some, and they win within the supply.
    std::optional<Commands> winning_commands(const Level& level) const;
    void draw(Scene& scene, const Level& level, const Look& look) const;

private:
    std::vector<Placed> placed_;
};

}  // namespace ludolog::magnets
