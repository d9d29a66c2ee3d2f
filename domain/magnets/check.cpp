#include "domain/core/rows.hpp"
#include "domain/magnets/solve.hpp"

namespace ludolog::magnets {

Verdict check(const Level& level) {
    Verdict verdict;
    const std::vector<Cell> starts = level.cells_of(Block::Start);
    if (starts.empty())
        verdict.diagnostics.push_back(error("no-start", "The level has no start, S.", "rows"));
    for (std::size_t index = 1; index < starts.size(); ++index) {
        const std::string message = cat("There is another start at ", describe(starts[index]),
                                        ". The first is at ", describe(starts[0]), ".");
        verdict.diagnostics.push_back(at_cells(error("second-start", message), {starts[index]}));
    }
    if (starts.size() == 1 && starts[0].y + 1 == level.blocks.height()) {
        const std::string message = cat("The start, at ", describe(starts[0]),
                                        ", is on the bottom border, where the runner dies at once.");
        verdict.diagnostics.push_back(at_cells(warning("start-on-border", message), starts));
    }
    if (level.cells_of(Block::Toilet).empty())
        verdict.diagnostics.push_back(error("no-toilet", "The level has no toilet, T.", "rows"));
    return verdict;
}

Diagnostic explain_failure(const Level& level, const Solution& found) {
    if (found.solvable == Solvable::Unknown) {
        return warning(
            "undecided",
            "The search ran out of budget before it could decide this level. A smaller supply helps it.");
    }
    const std::vector<Cell> toilets = level.cells_of(Block::Toilet);
    const std::string cause =
        found.is_walled_in ? cat(" The toilet at ", describe(toilets.front()), " is walled in.") : "";
    return at_cells(
        error("unsolvable", cat("No placement of magnets before the run wins this level.", cause)), toilets);
}

void prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const Solution found = solve(level, budget);
    verdict.solvable = found.solvable;
    verdict.facts.push_back({"fewest_magnets", found.is_fewest ? Value(found.magnets.size()) : Value()});
    if (found.solvable != Solvable::Yes) return verdict.diagnostics.push_back(explain_failure(level, found));
    verdict.effort = static_cast<double>(found.ticks);
    verdict.proof = found.magnets.empty() ? "without a magnet: the runner needs no help"
                                          : cat("with ", counted(found.magnets.size(), "magnet"));
    if (!found.is_fewest) {
        verdict.diagnostics.push_back(warning(
            "undecided",
            cat("The level can be won ", verdict.proof, ", but the search for fewer ran out of budget.")));
    }
}

}  // namespace ludolog::magnets
