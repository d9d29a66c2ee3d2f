#pragma once

#include "domain/games/puzzlescript/search/frontier.hpp"
#include "domain/games/puzzlescript/search/state_space.hpp"

namespace ludolog::puzzlescript {

/// Searches a `StateSpace` or a `WalkSpace` for any win.
template <class Space>
class BestFirst {
public:
    BestFirst(const Reduction& game, const Inputs& inputs, Frontier::Moves moves)
        : space_(game, inputs), frontier_(space_.probe(), moves) {}
    BestFirst(const BestFirst&) = delete;
    BestFirst& operator=(const BestFirst&) = delete;

    const Space& space() const { return space_; }
    Probe& probe() { return space_.probe(); }
    const Frontier& frontier() const { return frontier_; }
    std::int64_t work() const { return space_.work(); }
    std::size_t bytes() const { return space_.bytes() + frontier_.bytes(); }
    const std::optional<Inputs>& first_win() const { return space_.first_win(); }

    /// Expands one position. False if none is left.
    bool advance() {
        frontier_.take_turns();
        std::optional<PositionId> id = frontier_.next();
        while (id && space_.is_expanded(*id)) id = frontier_.next();
        if (id) expand(*id);
        return id.has_value();
    }

    void expand(PositionId id) {
        space_.expand(id, [this, id](PositionId fresh) { frontier_.add(id, space_.atoms(fresh)); });
    }

private:
    Space space_;
    Frontier frontier_;
};

}  // namespace ludolog::puzzlescript
