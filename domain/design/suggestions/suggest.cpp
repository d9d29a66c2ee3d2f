#include "domain/design/suggestions/suggest.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/design/suggestions/balancing.hpp"
#include "domain/design/suggestions/hardening.hpp"
#include "domain/design/suggestions/mending.hpp"
#include "domain/design/suggestions/simplifying.hpp"
#include "domain/game/game.hpp"

namespace ludolog {
namespace {

Outcome search_for(Goal goal, Workshop& workshop) {
    switch (goal) {
        case Goal::Harder: return harden(workshop);
        case Goal::Simpler: return simplify(workshop);
        case Goal::Balanced: return balance(workshop);
        default: return mend(workshop);
    }
}

}  // namespace

std::vector<Goal> goals_of(const Game& game) {
    return game.adviser() ? game.adviser()->goals : std::vector<Goal>();
}

Result<Suggestions> suggest(const AnyLevel& level, const SuggestionRequest& request) {
    const std::vector<Goal> goals = goals_of(level.game());
    if (std::find(goals.begin(), goals.end(), request.goal) == goals.end()) {
        std::vector<std::string> names;
        names.reserve(goals.size());
        for (const Goal goal : goals) names.emplace_back(name_of(goal));
        return Refusal{tr("{game} has no goal {goal}, only {goals}.", level.game().info().title,
                          in_quotes(name_of(request.goal)), list_any(names))};
    }
    if (level.game().check(level).is_empty) return Refusal{tr("The level has nothing to win.")};
    Workshop workshop(level, request);
    const Outcome searched = search_for(request.goal, workshop);
    if (!workshop.found().empty()) return workshop.found();
    if (request.budget.is_cancelled()) return Refusal{tr("The time ran out before an edit was proved.")};
    if (!searched) return searched.refusal();
    return Refusal{request.locked.empty()
                       ? tr("No small edit was found that does it.")
                       : tr("No small edit was found that does it outside the locked cells.")};
}

}  // namespace ludolog
