#pragma once

#include <cstdlib>

#include "domain/games/treasure/places.hpp"

namespace ludolog::treasure {

/// Scales a cell's likelihood a little by its distance from the middle, to choose among equal ones.
struct Preference {
    Cell middle;
    /// Negative to prefer the rim.
    double pull = 0;

    double at(Cell cell) const {
        return 1 - pull * (std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y));
    }
};

/// Finds the cells that are worth the most, without looking at the whole field. For each side, each tile of
/// the field keeps the most that a cell's cover times its preference came to when it was last looked at.
/// Cover only shrinks, so that bounds what the tile can be worth, and most tiles are passed over.
class Shortlist {
public:
    Shortlist(int field_width, int field_height);

    /// The best cells in reading order: all that only rounding could tell apart. Valid until the next call.
    /// Each call must be given the same places, in whatever state they then are.
    const std::vector<Cell>& best(std::span<const Places> places, Preference preference);

private:
    struct Contender {
        Cell cell;
        double worth = 0;
    };

    void start_afresh(std::span<const Places> places, Preference preference);
    void search(std::span<const Places> places);
    void spread_gains(const Places& places);
    void look_at(Cell tile, std::span<const Places> places);

    Preference preference_;
    /// By cell.
    Grid<double> preferences_;
    /// By cell: what hints add to its likelihood.
    Grid<double> gains_;
    /// By tile.
    Grid<double> bounds_;
    /// By side, and then by tile.
    std::vector<Grid<double>> best_covers_;
    std::vector<Contender> contenders_;
    /// A cell must be worth more than this to contend with the best so far.
    double threshold_ = 0;
    std::vector<Cell> best_;
    /// The cover of the best cells times their preference, less rounding, if nothing else made them the best.
    std::optional<double> best_cover_;
};

}  // namespace ludolog::treasure
