#pragma once

#include "domain/games/puzzlescript/search/probe.hpp"

namespace ludolog::puzzlescript {

/// How far a board seems to be from a win. It is a guide, and bounds nothing.
struct Estimate {
    /// The cells that spoil a win condition, and the conditions that lack a cell.
    std::uint32_t faults = 0;
    /// How far things are from where the conditions want them.
    std::uint32_t distance = 0;
    /// From a player to the nearest thing that has to move or go.
    std::uint32_t approach = 0;

    auto operator<=>(const Estimate&) const = default;
};

class Estimator {
public:
    /// It must outlive this.
    explicit Estimator(Probe& probe);

    /// Of what is on the probe's board.
    Estimate estimate();
    /// After that: the steps that take a player beside each thing that has to move or go, the nearest first.
    std::uint32_t length_of_errands();

private:
    struct Goal {
        const WinCondition* condition = nullptr;
        bool subject_moves = false;
        bool place_moves = false;
    };

    bool can_move(const std::vector<Plane>& planes) const;
    void list_cells(std::vector<std::uint32_t>& cells, const auto& bits_in) const;
    void add_all_on(const Goal& goal, Estimate& sum);
    void add_some_on(const Goal& goal, Estimate& sum);
    std::uint32_t nearest(std::uint32_t cell, const std::vector<std::uint32_t>& others);
    std::uint32_t bring_nearest_to_the_front(std::uint32_t cell, std::span<std::uint32_t> others);
    std::uint32_t matched_distance();
    const std::uint8_t* distances_from(std::uint32_t cell);

    Probe* probe_;
    const Board* board_;
    std::vector<Goal> goals_;
    /// Cells in which something that never changes stops a player.
    std::vector<bool> is_wall_;
    std::vector<std::array<std::uint32_t, 4>> neighbours_;
    /// By cell, each made when it is first needed.
    std::vector<std::vector<std::uint8_t>> distances_;
    std::vector<std::uint32_t> players_;
    std::vector<std::uint32_t> subjects_;
    std::vector<std::uint32_t> places_;
    /// What the player should make for.
    std::vector<std::uint32_t> errands_;
};

}  // namespace ludolog::puzzlescript
