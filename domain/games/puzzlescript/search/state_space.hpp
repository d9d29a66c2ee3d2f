#pragma once

#include <map>

#include "domain/games/puzzlescript/search/probe.hpp"

namespace ludolog::puzzlescript {

using Inputs = std::vector<Input>;

/// The positions that have been reached from a start, and the single moves between them.
class StateSpace {
public:
    static constexpr PositionId start = 0;
    /// What a move may lead to besides a position.
    static constexpr PositionId win = ~0U;
    static constexpr PositionId refusal = ~0U - 1;
    static bool is_position(PositionId id) { return id < untried; }

    /// The game must outlive it.
    StateSpace(const Reduction& game, Inputs inputs);

    Probe& probe() { return probe_; }
    const Inputs& inputs() const { return inputs_; }
    PositionId size() const { return table_.size(); }
    std::int64_t work() const { return probe_.work(); }
    std::size_t bytes() const;
    Atoms atoms(PositionId id) const { return table_[id].first(table_[id].size() - (has_extras_ ? 1 : 0)); }

    bool is_expanded(PositionId id) const { return successors(id).front() != untried; }
    /// Of an expanded position, one for each input.
    std::span<const PositionId> successors(PositionId id) const {
        return {successors_.data() + std::size_t{id} * inputs_.size(), inputs_.size()};
    }
    /// An input that the search does not try counts as refused.
    PositionId after(PositionId id, Input input) const;
    /// Tries every input, unless that has been done. `on_new` is given each position that is met for the
    /// first time, while that is on the probe's board.
    void expand(PositionId id, const auto& on_new) {
        if (is_expanded(id)) return;
        probe_.set_up(atoms(id));
        for (std::size_t input = 0; input < inputs_.size(); ++input) {
            const PositionId known = size();
            const PositionId next = try_move(id, inputs_[input]);
            successors_[std::size_t{id} * inputs_.size() + input] = next;
            if (next == known) on_new(next);
            probe_.take_back();
        }
    }
    void expand(PositionId id) {
        expand(id, [](PositionId /*fresh*/) {});
    }

    /// Of the moves that have been tried: the way to the first that won, and to the first that the rules
    /// never finished.
    const std::optional<Inputs>& first_win() const { return first_win_; }
    const std::optional<Inputs>& first_refusal() const { return first_refusal_; }
    Inputs way_to(PositionId id) const { return id == start ? Inputs() : way_through(arrivals_[id]); }
    bool has_drawn() const { return has_drawn_; }
    /// Whether most of the moves that have changed something have only moved one player.
    bool is_mostly_walking() const { return 2 * walks_ > changes_; }

private:
    static constexpr PositionId untried = ~0U - 2;

    /// How a position was first reached.
    struct Arrival {
        PositionId from = start;
        Input input = Input::Tick;
    };

    /// What a position has besides its board, in a game with checkpoints or chance. Its number follows the
    /// position's atoms.
    struct Extras {
        std::shared_ptr<const Cells> checkpoint;
        std::vector<Movement> movements;
    };

    PositionId try_move(PositionId from, Input input);
    PositionId find_or_add(Arrival arrival);
    void load_extras(PositionId id);
    std::uint32_t find_extras(PositionId parent);
    Inputs way_through(Arrival last) const;

    Probe probe_;
    Inputs inputs_;
    bool has_extras_;
    PositionTable table_;
    std::vector<Arrival> arrivals_;
    std::vector<PositionId> successors_;
    /// By position, in a game with chance. Two that differ only in this count as one.
    std::vector<Chance> chances_;
    std::vector<Extras> extras_;
    std::map<std::vector<Word>, std::uint32_t> extras_by_key_;
    std::vector<Movement> movements_;
    std::optional<Inputs> first_win_;
    std::optional<Inputs> first_refusal_;
    bool has_drawn_ = false;
    std::int64_t changes_ = 0;
    std::int64_t walks_ = 0;
};

}  // namespace ludolog::puzzlescript
