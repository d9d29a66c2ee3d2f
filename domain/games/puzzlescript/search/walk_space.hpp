#pragma once

#include <functional>

#include "domain/games/puzzlescript/search/state_space.hpp"
#include "domain/games/puzzlescript/search/walk_guesser.hpp"

namespace ludolog::puzzlescript {

/// Positions between which a move is a whole walk and the input that ends it by changing something. Most of a
/// walk is guessed and not run, so this may miss positions, and proves no loss. The walk to a position is run
/// before anything is built on it.
class WalkSpace {
public:
    /// The game must outlive it, and be all on the board.
    WalkSpace(const Reduction& game, Inputs inputs);

    Probe& probe() { return probe_; }
    PositionId size() const { return table_.size(); }
    std::int64_t work() const { return probe_.work(); }
    std::size_t bytes() const;
    Atoms atoms(PositionId id) const { return table_[id]; }

    bool is_expanded(PositionId id) const { return arrivals_[id].is_expanded; }
    /// As in a `StateSpace`.
    void expand(PositionId id, const std::function<void(PositionId)>& on_new);
    const std::optional<Inputs>& first_win() const { return first_win_; }

private:
    struct Arrival {
        PositionId from = 0;
        /// Its inputs end there in `walks_`, and start where those of the position before it end.
        std::uint32_t walk_end = 0;
        bool is_expanded = false;
    };

    /// An input, with the player in a cell.
    struct Move {
        std::uint32_t cell = 0;
        Input input = Input::Tick;
    };

    std::span<const Input> walk_to(PositionId id) const;
    bool is_new_region();
    void spread();
    void reach(Move move);
    void try_moves(PositionId from, const std::function<void(PositionId)>& on_new);
    void put_player(std::uint32_t cell);
    void append_walk(Move last, Inputs& inputs) const;
    bool run_walk(PositionId from, std::span<const Input> inputs);

    Probe probe_;
    Inputs inputs_;
    WalkGuesser guesser_;
    PositionTable table_;
    std::vector<Arrival> arrivals_{{}};
    Inputs walks_;
    /// Each is a position with its player in the first cell that can be walked to.
    PositionTable regions_;
    std::optional<Inputs> first_win_;

    // Of the position that is being expanded.
    std::optional<Atom> player_;
    std::vector<std::uint32_t> region_;
    std::size_t spread_to_ = 0;
    /// By cell.
    std::vector<std::optional<Move>> reached_by_;
    std::vector<Move> to_try_;
    std::uint32_t guesses_ = 0;
};

}  // namespace ludolog::puzzlescript
