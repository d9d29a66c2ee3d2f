#include "domain/games/puzzlescript/solver/first_win.hpp"

#include "domain/games/puzzlescript/pushing/push_search.hpp"
#include "domain/games/puzzlescript/search/best_first.hpp"
#include "domain/games/puzzlescript/search/walk_space.hpp"

namespace ludolog::puzzlescript {
namespace {

Findings push_boxes(const Warehouse& house, const Allowance& allowance) {
    PushSearch search(house);
    bool is_exhausted = false;
    while (!is_exhausted && !search.first_win() && !allowance.is_spent_by(search))
        is_exhausted = !search.advance();
    return {.win = search.first_win(),
            .is_exhausted = is_exhausted,
            .has_pruned = true,
            .is_out_of_memory = search.bytes() > Allowance::most_bytes,
            .positions = search.size()};
}

/// Searches by single moves, which can prove a loss, and by turns with that by whole walks, which goes
/// further.
class Portfolio {
public:
    Portfolio(const Reduction& game, const Inputs& inputs)
        : game_(game),
          by_moves_(game, inputs, Frontier::Moves::Single),
          may_walk_(game.is_all_on_the_board() && !game.program.has_bans) {}

    std::int64_t work() const { return by_moves_.work() + (by_walks_ ? by_walks_->work() : 0); }
    std::size_t bytes() const { return by_moves_.bytes() + (by_walks_ ? by_walks_->bytes() : 0); }

    void follow(const Inputs& lead) {
        PositionId id = StateSpace::start;
        for (auto input = lead.begin(); input != lead.end() && StateSpace::is_position(id); ++input) {
            by_moves_.expand(id);
            id = by_moves_.space().after(id, *input);
        }
    }

    Findings run(const Allowance& allowance) {
        bool is_exhausted = false;
        while (!is_exhausted && !first_win() && !allowance.is_spent_by(*this)) {
            if (!is_the_turn_of_walks()) {
                is_exhausted = !by_moves_.advance();
                continue;
            }
            if (!by_walks_) by_walks_.emplace(game_, by_moves_.space().inputs(), Frontier::Moves::Walks);
            may_walk_ = by_walks_->advance();
        }
        return {.win = first_win(),
                .is_exhausted = is_exhausted,
                .is_out_of_memory = bytes() > Allowance::most_bytes,
                .positions = by_moves_.space().size(),
                .refusal = by_moves_.space().first_refusal()};
    }

private:
    const std::optional<Inputs>& first_win() const {
        return by_walks_ && by_walks_->first_win() ? by_walks_->first_win() : by_moves_.first_win();
    }

    /// Only where most moves are plain walking does that save enough.
    bool is_the_turn_of_walks() const {
        constexpr PositionId sample = 500;
        return may_walk_ && by_moves_.space().size() > sample && by_moves_.space().is_mostly_walking() &&
               (!by_walks_ || by_walks_->work() < 2 * by_moves_.work());
    }

    const Reduction& game_;
    BestFirst<StateSpace> by_moves_;
    std::optional<BestFirst<WalkSpace>> by_walks_;
    bool may_walk_;
};

}  // namespace

Findings find_a_win(const Reduction& game, const Inputs& inputs, const Inputs& lead,
                    const Allowance& allowance) {
    if (const std::optional<Warehouse> house = game.program.has_bans ? std::nullopt : as_warehouse(game))
        return push_boxes(*house, allowance);
    Portfolio portfolio(game, inputs);
    portfolio.follow(lead);
    return portfolio.run(allowance);
}

}  // namespace ludolog::puzzlescript
