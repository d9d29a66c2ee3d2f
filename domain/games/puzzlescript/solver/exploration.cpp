#include "domain/games/puzzlescript/solver/exploration.hpp"

#include "domain/games/puzzlescript/search/allowance.hpp"
#include "domain/games/puzzlescript/search/best_first.hpp"

namespace ludolog::puzzlescript {

Exploration explore(const Question& question, const Budget& budget, std::int64_t work) {
    const Reduction game = reduce(question.program, question.start, Scenery::Dropped);
    BestFirst<StateSpace> search(game, question.inputs, Frontier::Moves::Single);
    Exploration found{.estimate = Estimator(search.probe()).estimate()};
    for (const Allowance allowance(budget, work); !found.is_whole && !allowance.is_spent_by(search);)
        found.is_whole = !search.advance();
    found.is_whole = found.is_whole && game.is_exact && !game.program.has_chance;
    if (const auto& nearest = search.frontier().nearest(); nearest && nearest->estimate < found.estimate) {
        found.nearest = search.space().way_to(nearest->id);
        found.estimate = nearest->estimate;
    }
    found.is_visited.resize(game.start.cells.size());
    found.is_changed.resize(game.start.cells.size());
    for (PositionId id = 0; id < search.space().size(); ++id) {
        for (const Atom atom : search.space().atoms(id)) {
            const std::uint32_t cell = search.probe().cell_of(atom);
            found.is_changed[cell] = true;
            if (search.probe().kind_of(atom).is_player) found.is_visited[cell] = true;
        }
    }
    return found;
}

}  // namespace ludolog::puzzlescript
