#include "domain/games/puzzlescript/rules.hpp"
#include "domain/games/puzzlescript/search/search.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Hints are asked for often, and a person waits for them.
constexpr std::int64_t hint_percent = 30;

SearchResult search_from(const Situation& situation, const Budget& budget) {
    const Script& script = situation.script();
    if (situation.is_won) return {Solvable::Yes, {}, true};
    if (!script.can_be_won()) return {Solvable::No};
    std::vector<Input> inputs{Input::Up, Input::Down, Input::Left, Input::Right};
    if (script.syntax.prelude.has_action) inputs.push_back(Input::Action);
    if (script.syntax.prelude.tick_interval) inputs.push_back(Input::Tick);
    SearchResult found = search(script.program, *situation.now, inputs, budget);
    // A solution is played before it is believed.
    Situation end = situation;
    for (const Input input : found.inputs) end = end.after(input);
    if (found.solvable == Solvable::Yes && !end.is_won) return {};
    return found;
}

Commands commands_of(const std::vector<Input>& inputs) {
    Commands commands;
    commands.reserve(inputs.size());
    for (const Input input : inputs) commands.push_back(command_of(input));
    return commands;
}

Diagnostic report_runaway(const SearchResult& found, const Script& script) {
    constexpr std::size_t most_named = 12;
    Diagnostic fault = describe(*found.runaway, script);
    fault.message =
        sentences({fault.message, tr("It happens after {moves}.",
                                     list_all(first_names(most_named, found.runaway_inputs, command_of)))});
    return in_rules(std::move(fault));
}

std::string proof_of(const SearchResult& found, const Script& script) {
    const std::size_t moves = found.inputs.size();
    if (script.program.has_chance && !found.is_shortest)
        return trn("Won in {count} move with the seed 0. Chance may decide otherwise.",
                   "Won in {count} moves with the seed 0. Chance may decide otherwise.", moves);
    return found.is_shortest
               ? trn("Proved winnable in {count} move, and no fewer.",
                     "Proved winnable in {count} moves, and no fewer.", moves)
               : trn("Proved winnable in {count} move.", "Proved winnable in {count} moves.", moves);
}

std::string hint_for(Input input) {
    switch (input) {
        case Input::Up: return tr("Move up.");
        case Input::Down: return tr("Move down.");
        case Input::Left: return tr("Move left.");
        case Input::Right: return tr("Move right.");
        case Input::Action: return tr("Use the action.");
        default: return tr("Wait.");
    }
}

}  // namespace

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const Situation start = Situation::start(std::make_shared<const Level>(level), 0);
    const SearchResult found = search_from(start, budget);
    verdict.solvable = found.solvable;
    const bool is_won = found.solvable == Solvable::Yes;
    verdict.facts.insert(verdict.facts.end(), {{"moves", is_won ? Value(found.inputs.size()) : Value()},
                                               {"shortest", is_won ? Value(found.is_shortest) : Value()}});
    if (found.runaway) verdict.diagnostics.push_back(report_runaway(found, start.script()));
    if (is_won) {
        verdict.proof = proof_of(found, start.script());
        verdict.effort = static_cast<double>(found.states);
        if (start.is_won)
            verdict.diagnostics.push_back(
                warning("already-solved", tr("The rules win this level before the first move."), "rows"));
    } else if (!start.script().can_be_won()) {
        verdict.diagnostics.push_back(error("unsolvable",
                                            tr("The game has no win condition and no rule that wins. Add "
                                               "one, or mark the level with (ludolog endless)."),
                                            "rows"));
    } else if (found.solvable == Solvable::No) {
        verdict.diagnostics.push_back(error(
            "unsolvable",
            start.players().empty()
                ? tr("The board has no player, and does not win by itself. Add one, or mark the level with "
                     "(ludolog endless).")
                : trn("This level cannot be won. It has {count} position, and none wins.",
                      "This level cannot be won. Moves lead to {count} different positions, and none wins.",
                      found.states),
            "rows"));
    } else {
        verdict.diagnostics.push_back(
            warning("undecided",
                    trn("The search found no win in {count} position.",
                        "The search found no win in {count} positions.", found.states),
                    "rows"));
    }
}

Result<Commands> Play::solution(const Situation& situation, const Budget& budget) {
    const SearchResult found = search_from(situation, budget);
    if (found.solvable == Solvable::Yes) return commands_of(found.inputs);
    if (situation.before) {
        Result<Commands> afresh = solution(Situation::start(situation.level, situation.seed), budget);
        if (afresh) afresh->insert(afresh->begin(), "restart");
        return afresh;
    }
    if (found.runaway) return Refusal{report_runaway(found, situation.script()).message};
    return Refusal{found.solvable == Solvable::No ? tr("This level cannot be won.")
                                                  : tr("The search ran out of budget.")};
}

Result<Hint> Play::hint(const History<Play>& history, const Budget& budget) {
    const Situation& situation = history.state();
    const SearchResult found = search_from(situation, budget);
    if (found.inputs.empty()) return Refusal{tr("The search found no way to win from here in time.")};
    const Input input = found.inputs.front();
    constexpr std::array<Cell, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    std::vector<Cell> cells = stuck_at(situation);
    for (Cell& cell : cells) {
        const Cell next = input < Input::Action ? cell + steps.at(static_cast<std::size_t>(input)) : cell;
        if (situation.level->rows.contains(next)) cell = next;
    }
    return Hint{.command = command_of(input),
                .text = hint_for(input),
                .cells = std::move(cells),
                .lasts = Hint::Lasts::ForOneMove};
}

bool Play::is_dead_end(const Situation& situation, const Budget& budget) {
    return !situation.level->captions.is_endless() &&
           search_from(situation, budget.scaled(hint_percent)).solvable == Solvable::No;
}

}  // namespace ludolog::puzzlescript
