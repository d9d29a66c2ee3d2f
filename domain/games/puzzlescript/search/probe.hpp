#pragma once

#include "domain/games/puzzlescript/search/position_table.hpp"
#include "domain/games/puzzlescript/search/reduction.hpp"

namespace ludolog::puzzlescript {

/// A board on which a search sets positions up, and tries moves.
class Probe {
public:
    /// The game must outlive it.
    explicit Probe(const Reduction& game);

    const Reduction& game() const { return *game_; }
    const Board& board() const { return engine_.board(); }
    Engine& engine() { return engine_; }
    /// A unit takes a few nanoseconds.
    std::int64_t work() const { return work_; }
    void add_work(std::int64_t work) { work_ += work; }

    Atom atom_of(std::uint32_t cell, std::uint32_t kind) const { return cell << kind_bits_ | kind; }
    Atom atom_count() const { return atom_of(board().cells().size(), 0); }
    std::uint32_t cell_of(Atom atom) const { return atom >> kind_bits_; }
    std::uint32_t kind_number_of(Atom atom) const { return atom & ((1U << kind_bits_) - 1); }
    const Reduction::Kind& kind_of(Atom atom) const { return game_->kinds[kind_number_of(atom)]; }

    Atoms position() const { return position_; }
    void set_up(Atoms position);

    /// What comes of it stays on the board until `take_back`, and the position stays as it was.
    const StepResult& try_move(Input input);
    void take_back() { engine_.board().undo_step(); }
    /// Of the move that was tried last: what it has changed, and whether that is more than the players.
    Atoms changes() const { return changes_; }
    bool has_changed_the_world() const;
    /// The position with those atoms switched. It lasts until the next call.
    std::vector<Atom>& switched(Atoms atoms);

private:
    void list_changes();

    const Reduction* game_;
    Engine engine_;
    std::uint32_t kind_bits_;
    std::int64_t work_ = 0;
    std::vector<Atom> position_;
    std::vector<Atom> changes_;
    std::vector<Atom> switched_;
};

}  // namespace ludolog::puzzlescript
