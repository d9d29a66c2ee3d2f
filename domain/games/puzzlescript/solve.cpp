#include <cmath>

#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/intent_proof.hpp"
#include "domain/games/puzzlescript/question.hpp"
#include "domain/games/puzzlescript/rules.hpp"
#include "domain/games/puzzlescript/solver/challenge.hpp"
#include "domain/games/puzzlescript/solver/exploration.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Hints are asked for often, and a person waits for them.
constexpr std::int64_t hint_percent = 30;

SearchResult search_from(const Situation& situation, const Budget& budget,
                         decltype(find_win) search = find_short_win, int intended_fewest = 0) {
    if (situation.unfair_input) return {Solvable::No};
    if (situation.is_won) return {Solvable::Yes, {}, true};
    if (!situation.script().can_be_won()) return {Solvable::No};
    Question question = question_at(situation, budget);
    question.intended_fewest = static_cast<std::size_t>(intended_fewest);
    return search(question, budget);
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

Diagnostic explain_failure(const SearchResult& found, const Situation& start) {
    const auto lost = [](std::string message) { return error("unsolvable", std::move(message), "rows"); };
    if (!start.script().can_be_won())
        return lost(
            tr("The game has no win condition and no rule that wins. Add one, or mark the level with "
               "(ludolog endless)."));
    if (found.solvable == Solvable::Unknown)
        return warning("undecided",
                       trn("The search found no win in {count} position.",
                           "The search found no win in {count} positions.", found.positions),
                       "rows");
    if (start.players().empty())
        return lost(
            tr("The board has no player, and does not win by itself. Add one, or mark the level with "
               "(ludolog endless)."));
    if (!found.counts_all)
        return lost(tr("This level cannot be won. However the boxes are pushed, one is left off the goals."));
    return lost(trn("This level cannot be won. It has {count} position, and none wins.",
                    "This level cannot be won. Moves lead to {count} different positions, and none wins.",
                    found.positions));
}

Value::Object as_fact(const Challenge& challenge) {
    const auto rounded = [](double value) { return Value(std::round(100 * value) / 100, 0); };
    return {{"decisions", challenge.decisions},
            {"tries", rounded(challenge.tries)},
            {"detour", rounded(challenge.detour)},
            {"dead_ends", rounded(challenge.dead_ends)}};
}

std::string hint_for(Input input) {
    switch (input) {
        case Input::Up: return tr("Move up.");
        case Input::Down: return tr("Move down.");
        case Input::Left: return tr("Move left.");
        case Input::Right: return tr("Move right.");
        case Input::Action: return tr("Use the action.");
        case Input::BackToCheckpoint: return tr("Go back to the last checkpoint.");
        default: return tr("Wait.");
    }
}

/// Distances are only guesses, and count once all positions are known.
std::int64_t shortfall_of(const Situation& start, const Budget& budget) {
    constexpr std::int64_t work = 60'000;
    constexpr std::uint32_t farthest = 255;
    const Exploration found = explore(question_at(start), budget, work);
    return std::int64_t{found.estimate.faults} * (farthest + 1) +
           (found.is_whole ? std::min(found.estimate.distance + found.estimate.approach, farthest)
                           : farthest);
}

void screen(const Situation& start, const Budget& budget, Verdict& verdict) {
    const SearchResult found = search_from(start, budget, find_win_quickly);
    verdict.solvable = found.solvable;
    verdict.win = commands_of(found.inputs);
    verdict.cost = std::ssize(found.inputs);
    if (found.solvable != Solvable::Yes) verdict.shortfall = shortfall_of(start, budget);
}

Cell ahead_of(Cell cell, Input input, const Rows& rows) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const Cell next = input < Input::Action ? cell + steps.at(static_cast<std::size_t>(input)) : cell;
    return rows.contains(next) ? next : cell;
}

}  // namespace

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const Situation start = Situation::start(std::make_shared<const Level>(level), 0);
    append(verdict.diagnostics, faults_of_intent(level));
    if (budget.is_screening) return screen(start, budget, verdict);
    const SearchResult found = search_from(start, budget, find_short_win, intent_of(level.captions).fewest);
    verdict.solvable = found.solvable;
    const bool is_won = found.solvable == Solvable::Yes;
    verdict.facts.insert(verdict.facts.end(), {{"moves", is_won ? Value(found.inputs.size()) : Value()},
                                               {"shortest", is_won ? Value(found.is_shortest) : Value()}});
    const bool may_be_shorter = is_won && !found.is_shortest && !start.script().program.has_chance;
    verdict.is_open = !found.is_out_of_memory && (found.has_work_left || may_be_shorter);
    if (found.runaway) verdict.diagnostics.push_back(report_runaway(found, start.script()));
    if (!is_won) return verdict.diagnostics.push_back(explain_failure(found, start));
    verdict.proof = proof_of(found, start.script());
    verdict.win = commands_of(found.inputs);
    verdict.cost = std::ssize(found.inputs);
    prove_intent(start, found, budget, verdict);
    // The win conditions are looked at only after a move, even if they hold from the start.
    const bool wins_itself = start.is_won || (found.inputs.size() == 1 && start.after(Input::Tick).is_won);
    verdict.challenge = wins_itself ? Challenge() : challenge_of(question_at(start), found.inputs, budget);
    if (verdict.challenge) verdict.facts.push_back({"challenge", as_fact(*verdict.challenge)});
    if (wins_itself)
        verdict.diagnostics.push_back(warning("already-solved",
                                              start.is_won
                                                  ? tr("The rules win this level before the first move.")
                                                  : tr("This level is won without anything being done."),
                                              "rows"));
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
    // Two searches may find two long ways that lead to and fro, so the next hint goes on with this one's.
    thread_local Commands rest_of_last_hint;
    Budget led = budget;
    led.earlier_win = rest_of_last_hint;
    const SearchResult found = search_from(situation, led);
    if (found.inputs.empty()) return Refusal{tr("The search found no way to win from here in time.")};
    const Input input = found.inputs.front();
    rest_of_last_hint = commands_of({found.inputs.begin() + 1, found.inputs.end()});
    std::vector<Cell> cells = stuck_at(situation);
    for (Cell& cell : cells) cell = ahead_of(cell, input, situation.level->rows);
    return Hint{.command = command_of(input),
                .text = hint_for(input),
                .cells = std::move(cells),
                .lasts = Hint::Lasts::ForOneMove};
}

std::vector<Choice> Play::choices(const Situation& situation) {
    const std::vector<Cell> players = situation.players();
    std::vector<Choice> all;
    if (players.empty()) return all;
    const Inputs inputs = question_at(situation).inputs;
    for (const Input input : inputs) {
        const Situation next = situation.after(input);
        const auto leads_back = [&](Input other) { return next.after(other).cells() == situation.cells(); };
        if (next.is_won || next.runaway || next.cells() == situation.cells() ||
            std::any_of(inputs.begin(), inputs.end(), leads_back))
            continue;
        all.push_back(
            {command_of(input), players.front(), ahead_of(players.front(), input, situation.level->rows)});
    }
    return all;
}

bool Play::is_dead_end(const Situation& situation, const Budget& budget) {
    return !situation.level->captions.is_endless() &&
           search_from(situation, budget.scaled(hint_percent), find_win).solvable == Solvable::No;
}

}  // namespace ludolog::puzzlescript
