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
        if (step.breaks_ban) break;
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

Allowance allowance_for_a_win(const Budget& budget) {
    return {budget, budget.is_timed ? Allowance::unlimited : budget.share_of(work_for_a_win)};
}

/// False if it has come to an answer that need not hold for the whole game.
bool search_reduced(const Question& question, Scenery scenery, const Allowance& allowance,
                    SearchResult& result) {
    const Reduction game = reduce(question.program, question.start, scenery);
    const Findings found = find_a_win(game, question.inputs, question.earlier_win, allowance);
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
    const Allowance usual(budget, budget.share_of(work_for_the_shortest));
    const Allowance for_the_intent = allowance_for_a_win(budget);
    const bool has_shortcut = result.inputs.size() < question.intended_fewest;
    const ShortestWin found = shortest_win(space, [&](std::size_t fewest) {
        return !(fewest < question.intended_fewest && !has_shortcut ? for_the_intent : usual)
                    .is_spent_by(space);
    });
    result.is_out_of_memory = space.bytes() > Allowance::most_bytes;
    if (space.first_refusal()) offer(question, *space.first_refusal(), result);
    const bool is_proof =
        game.is_exact && !space.first_refusal() && !space.has_drawn() && question.start.chance.draws() == 0;
    if (is_proof) result.fewest = found.fewest;
    if (found.win && offer(question, *found.win, result)) result.is_shortest = is_proof;
    return !found.was_stopped;
}

/// The other searches do not run the scenery's rules.
void look_for_endless_scenery(const Question& question, const Budget& budget, SearchResult& result) {
    const Reduction game = reduce(question.program, question.start, Scenery::Kept);
    StateSpace space(game, question.inputs);
    explore_around(space, {StateSpace::start}, {budget, budget.share_of(work_for_the_scenery)});
    if (space.first_refusal()) offer(question, *space.first_refusal(), result);
}

SearchResult find_win_within(const Question& question, const Allowance& allowance) {
    SearchResult result;
    if (!offer(question, question.earlier_win, result) &&
        !search_reduced(question, Scenery::Dropped, allowance, result))
        search_reduced(question, Scenery::Kept, allowance, result);
    return result;
}

}  // namespace

SearchResult find_win(const Question& question, const Budget& budget) {
    return find_win_within(question, allowance_for_a_win(budget));
}

SearchResult find_win_quickly(const Question& question, const Budget& budget) {
    return find_win_within(question, {budget, budget.share_of(work_for_a_win / 10)});
}

SearchResult find_short_win(const Question& question, const Budget& budget) {
    SearchResult result = find_win(question, budget);
    if (!result.runaway && !budget.is_cancelled()) look_for_endless_scenery(question, budget, result);
    if (result.solvable != Solvable::Yes) return result;
    const Reduction game = reduce(question.program, question.start, Scenery::Dropped);
    const bool has_ended = search_by_depth(question, game, budget, result);
    if (!game.is_exact && (has_ended || question.intended_fewest > 0))
        search_by_depth(question, reduce(question.program, question.start, Scenery::Kept), budget, result);
    if (!has_ended && !result.is_shortest && !game.program.has_chance) {
        StateSpace space(game, question.inputs);
        offer(question, shortened(space, result.inputs, budget, budget.share_of(work_for_short_cuts)),
              result);
    }
    return result;
}

}  // namespace ludolog::puzzlescript
