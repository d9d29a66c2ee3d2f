// A person places the magnets in the order in which the runner meets them. For each, they try the colours on
// the stretch that the runner has newly come to. One that brings it no nearer to a toilet cannot be told from
// a wrong one, so it has to be guessed together with the next.

#include "domain/games/magnets/challenge.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace ludolog::magnets {
namespace {

int distance_to_nearest(Cell from, const std::vector<Cell>& others) {
    int least = std::numeric_limits<int>::max();
    for (const Cell other : others)
        least = std::min(least, std::abs(other.x - from.x) + std::abs(other.y - from.y));
    return least;
}

/// In their order, and again when the runner comes back to one.
std::vector<Cell> cells_along(const Trail& trail) {
    std::vector<Cell> cells;
    for (const Runner& runner : trail.steps) {
        if (cells.empty() || cells.back() != cell_of(runner)) cells.push_back(cell_of(runner));
    }
    return cells;
}

class Attempts {
public:
    explicit Attempts(const Level& level)
        : level_(level),
          start_(level.cells_of(Block::Start).front()),
          toilets_(level.cells_of(Block::Toilet)),
          magnets_(level.blocks.width(), level.blocks.height(), 0),
          is_known_(level.blocks.width(), level.blocks.height(), 0),
          nearest_(distance_to_nearest(start_, toilets_)) {
        std::copy_if(all_magnets.begin(), all_magnets.end(), std::back_inserter(colours_),
                     [&](Magnet magnet) { return !level.supply || (*level.supply)[magnet] > 0; });
    }

    Challenge run(const Plan& plan) {
        // A magnet mostly works from a few cells, and a moment to place it in is a choice of its own.
        constexpr double cells_that_work = 3;
        constexpr double moments = 4;
        constexpr double most_guesses = 3000;
        Challenge challenge{static_cast<int>(plan.size())};
        watch_the_runner();
        double guesses = 1;
        for (const Move& move : plan) {
            const double choices =
                std::max(1.0, new_cells_ / cells_that_work) * static_cast<double>(colours_.size());
            guesses = std::min(most_guesses, guesses * choices * (move.tick > 0 ? moments : 1));
            if (!move.is_lift) try_other_colours(move.what);
            magnets_[move.what.cell] ^= bit_of(move.what.magnet);
            if (watch_the_runner() || &move == &plan.back()) challenge.tries += std::exchange(guesses, 1);
        }
        challenge.detour = 1.0 * length_ / std::max(1, distance_to_nearest(start_, toilets_));
        challenge.dead_ends = 1.0 * deaths_ / std::max(1, attempts_);
        return challenge;
    }

private:
    /// Says whether it has come nearer to a toilet than ever.
    bool watch_the_runner() {
        const std::vector<Cell> cells = cells_along(trail_of(level_, magnets_, start_));
        const int before = nearest_;
        length_ = static_cast<int>(cells.size());
        new_cells_ = 0;
        for (const Cell cell : cells) {
            if (!is_known_.contains(cell) || std::exchange(is_known_[cell], 1) != 0) continue;
            ++new_cells_;
            nearest_ = std::min(nearest_, distance_to_nearest(cell, toilets_));
        }
        return nearest_ < before;
    }

    void try_other_colours(Placed right) {
        attempts_ += static_cast<int>(colours_.size());
        for (const Magnet colour : colours_) {
            if (colour == right.magnet || has(magnets_[right.cell], colour)) continue;
            magnets_[right.cell] ^= bit_of(colour);
            deaths_ += trail_of(level_, magnets_, start_).fate == Fate::Dead ? 1 : 0;
            magnets_[right.cell] ^= bit_of(colour);
        }
    }

    const Level& level_;
    Cell start_;
    std::vector<Cell> toilets_;
    std::vector<Magnet> colours_;
    Grid<Colours> magnets_;
    Grid<std::uint8_t> is_known_;
    int nearest_;
    /// These two are of the last run.
    int length_ = 0;
    int new_cells_ = 0;
    int attempts_ = 0;
    int deaths_ = 0;
};

}  // namespace

Challenge challenge_of(const Level& level, const Plan& plan) {
    return Attempts(level).run(plan);
}

}  // namespace ludolog::magnets
