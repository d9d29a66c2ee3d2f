#include "domain/games/puzzlescript/solver/search.hpp"

#include "domain/games/puzzlescript/search/shortening.hpp"
#include "domain/games/puzzlescript/solver/first_win.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr std::int64_t work_for_a_win = 200'000'000;
constexpr std::int64_t work_for_the_shortest = 50'000'000;
constexpr std::int64_t work_for_short_cuts = 15'000'000;
constexpr std::int64_t work_for_the_scenery = 2'000'000;

struct Replay {
    /// Up to the one that wins or is refused.
    Inputs inputs{};
    bool is_won = false;
    std::optional<Runaway> runaway{};
};

Replay replay(const Question& question, const Inputs& inputs) {
    Engine engine(question.program, question.start.cells.width, question.start.cells.height);
    engine.load(question.start);
    Replay played;
    for (auto input = inputs.begin(); input != inputs.end() && !played.is_won && !played.runaway; ++input) {
        if (std::find(question.inputs.begin(), question.inputs.end(), *input) == question.inputs.end()) break;
        const StepResult& step = engine.step(*input);
        played.inputs.push_back(*input);
        played.runaway = step.runaway;
        played.is_won = step.is_won && !step.runaway;
    }
    return played;
}

/// Takes them if they win, and sooner than what is known. Says whether they win.
bool offer(const Question& question, const Inputs& inputs, SearchResult& result) {
    Replay played = replay(question, inputs);
    if (played.is_won && (result.solvable != Solvable::Yes || played.inputs.size() < result.inputs.size())) {
        result.solvable = Solvable::Yes;
        result.inputs = std::move(played.inputs);
    } else if (played.runaway && !result.runaway) {
        result.runaway = played.runaway;
        result.runaway_inputs = std::move(played.inputs);
    }
    return played.is_won;
}

/// False if it has come to an answer that need not hold for the whole game.
bool search_reduced(const Question& question, Scenery scenery, const Budget& budget, SearchResult& result) {
    const Reduction game = reduce(question.program, question.start, scenery);
    const Findings found =
        find_a_win(game, question.inputs, question.earlier_win,
                   {budget, budget.is_timed ? Allowance::unlimited : budget.share_of(work_for_a_win)});
    result.positions = found.positions;
    result.counts_all = !found.has_pruned;
    result.has_work_left = !found.win && !found.is_exhausted;
    result.is_out_of_memory = found.is_out_of_memory;
    if (found.refusal) offer(question, *found.refusal, result);
    if (found.win) return offer(question, *found.win, result);
    if (!found.is_exhausted || found.refusal || game.program.has_chance) return true;
    if (game.is_exact && !question.program.has_chance) result.solvable = Solvable::No;
    return game.is_exact;
}

/// Says whether it has come to its end.
bool search_by_depth(const Question& question, const Reduction& game, const Budget& budget,
                     SearchResult& result) {
    StateSpace space(game, question.inputs);
    const Allowance allowance(budget, budget.share_of(work_for_the_shortest));
    const std::optional<Inputs> win = shortest_win(space, allowance);
    result.is_out_of_memory = space.bytes() > Allowance::most_bytes;
    if (space.first_refusal()) offer(question, *space.first_refusal(), result);
    if (win && offer(question, *win, result))
        result.is_shortest = game.is_exact && !space.first_refusal() && !space.has_drawn() &&
                             question.start.chance.draws() == 0;
    return win || !allowance.is_spent_by(space);
}

/// The other searches do not run the scenery's rules.
void look_for_endless_scenery(const Question& question, const Budget& budget, SearchResult& result) {
    const Reduction game = reduce(question.program, question.start, Scenery::Kept);
    StateSpace space(game, question.inputs);
    explore_around(space, {StateSpace::start}, {budget, budget.share_of(work_for_the_scenery)});
    if (space.first_refusal()) offer(question, *space.first_refusal(), result);
}

}  // namespace

SearchResult find_win(const Question& question, const Budget& budget) {
    SearchResult result;
    if (!offer(question, question.earlier_win, result) &&
        !search_reduced(question, Scenery::Dropped, budget, result))
        search_reduced(question, Scenery::Kept, budget, result);
    return result;
}

SearchResult find_short_win(const Question& question, const Budget& budget) {
    SearchResult result = find_win(question, budget);
    if (!result.runaway && !budget.is_cancelled()) look_for_endless_scenery(question, budget, result);
    if (result.solvable != Solvable::Yes) return result;
    const Reduction game = reduce(question.program, question.start, Scenery::Dropped);
    if (search_by_depth(question, game, budget, result)) {
        if (!game.is_exact)
            search_by_depth(question, reduce(question.program, question.start, Scenery::Kept), budget,
                            result);
    } else if (!game.program.has_chance) {
        StateSpace space(game, question.inputs);
        offer(question, shortened(space, result.inputs, budget, budget.share_of(work_for_short_cuts)),
              result);
    }
    return result;
}

}  // namespace ludolog::puzzlescript
