#include "domain/games/puzzlescript/intent_proof.hpp"

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/question.hpp"

namespace ludolog::puzzlescript {
namespace {

Diagnostic left_open(const Situation& start, const std::string& question) {
    return warning("undecided", sentences({question, start.script().program.has_chance
                                                         ? tr("Chance leaves it open.")
                                                         : tr("The search ran out of budget.")}));
}

std::optional<Diagnostic> fault_of_fewest(const Situation& start, const SearchResult& found,
                                          std::size_t fewest, Verdict& verdict) {
    if (found.inputs.size() < fewest) {
        return shortcut(trn("The level is meant to take {fewest} moves, but can be won in {count}.",
                            "The level is meant to take {fewest} moves, but can be won in {count}.",
                            found.inputs.size(), fewest),
                        commands_of(found.inputs));
    }
    if (found.fewest >= fewest) return std::nullopt;
    verdict.is_open = verdict.is_open || (!found.is_out_of_memory && !start.script().program.has_chance);
    return left_open(start,
                     tr("No win in fewer than {fewest} moves was found, but none is ruled out.", fewest));
}

std::optional<Diagnostic> fault_of_need(const Situation& start, const SearchResult& found,
                                        const std::string& name, std::span<const int> lines,
                                        const Budget& budget, Verdict& verdict) {
    Program program = start.script().program;
    program.ban(lines);
    const SearchResult without =
        start.is_won ? found
                     : find_win({program, *start.now, question_at(start).inputs, found.inputs}, budget);
    if (without.solvable == Solvable::No) return std::nullopt;
    if (without.solvable == Solvable::Yes) {
        return shortcut(
            trn("The level is meant to need the rule {name}, but can be won without it, in {count} move.",
                "The level is meant to need the rule {name}, but can be won without it, in {count} moves.",
                without.inputs.size(), in_quotes(name)),
            commands_of(without.inputs));
    }
    verdict.is_open = verdict.is_open || (without.has_work_left && !without.is_out_of_memory);
    return left_open(start,
                     tr("No win without the rule {name} was found, but none is ruled out.", in_quotes(name)));
}

}  // namespace

void prove_intent(const Situation& start, const SearchResult& found, const Budget& budget, Verdict& verdict) {
    const Intent intent = intent_of(start.level->captions);
    if (intent.empty()) return;
    bool holds = true;
    const auto report = [&](std::optional<Diagnostic> fault, std::string field) {
        if (!fault) return;
        holds = false;
        fault->field = std::move(field);
        verdict.diagnostics.push_back(std::move(*fault));
    };
    report(fault_of_fewest(start, found, static_cast<std::size_t>(intent.fewest), verdict), "intent/fewest");
    const std::map<std::string, std::vector<int>> named = named_rules(start.script());
    for (const std::string& need : intent.needs) {
        const auto rule = named.find(need);
        holds = holds && rule != named.end();
        if (rule != named.end())
            report(fault_of_need(start, found, need, rule->second, budget, verdict), "intent/needs");
    }
    if (holds) verdict.proof = sentences({verdict.proof, tr("Every win keeps the intent.")});
}

}  // namespace ludolog::puzzlescript
