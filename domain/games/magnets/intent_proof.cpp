// A win goes against the intent if its runner touches no more than some limit: the supply without a colour
// that is needed, or a selection from the supply that is one short of the fewest. So the intent holds if
// every play is lost under each of those limits.

#include "domain/games/magnets/intent_proof.hpp"

#include "domain/core/text.hpp"
#include "domain/games/magnets/limited_wins.hpp"

namespace ludolog::magnets {
namespace {

/// A sentence for each part of the intent that such a win goes against, or nothing.
std::string breach_of(const Intent& intent, const Counts& touched) {
    std::vector<std::string> unused = intent.needs;
    std::erase_if(unused, [&](const std::string& colour) { return touched[magnet_of(colour).value()] > 0; });
    for (std::string& colour : unused) colour = word_for(magnet_of(colour).value());
    std::vector<std::string> said;
    if (touched.total() < intent.fewest) {
        said.push_back(trn("A win touches {count} magnet, but the level is meant to take at least {fewest}.",
                           "A win touches {count} magnets, but the level is meant to take at least {fewest}.",
                           touched.total(), intent.fewest));
    }
    if (!unused.empty()) {
        said.push_back(said.empty() ? tr("A win does without {colours}, which the level is meant to need.",
                                         list_all(unused))
                                    : tr("It also does without {colours}.", list_all(unused)));
    }
    return sentences(said);
}

/// Says whether the win is one.
bool report_if_shortcut(const Level& level, const Plan& win, Verdict& verdict) {
    const std::string breach = breach_of(level.intent, usage_of(level, win).touched);
    if (breach.empty()) return false;
    const std::string how = is_placement(win) ? "" : tr("It places or lifts magnets during the run.");
    verdict.diagnostics.push_back(shortcut(sentences({breach, how}), commands_of(level, win), cells_of(win)));
    return true;
}

}  // namespace

void prove_intent(const Level& level, const Plan& win, const Budget& budget, Verdict& verdict) {
    const Intent& intent = level.intent;
    if (intent.empty() || report_if_shortcut(level, win, verdict)) return;

    const Counts supply = level.supply.value_or(unlimited);
    const std::optional<std::vector<Counts>> too_few =
        intent.fewest > 0 ? selections_of(intent.fewest - 1, supply) : std::vector<Counts>();
    std::vector<Counts> limits = too_few.value_or(std::vector<Counts>());
    for (const std::string& colour : intent.needs) limits.emplace_back(supply)[magnet_of(colour).value()] = 0;

    const TimedResult found = find_win_within(level, std::move(limits), budget);
    if (found.solvable == Solvable::Yes && report_if_shortcut(level, found.plan, verdict)) return;
    if (found.solvable == Solvable::No && too_few) {
        verdict.proof = sentences({verdict.proof, tr("Every win keeps to the intent, however it is timed.")});
        return;
    }
    verdict.is_open = true;
    verdict.diagnostics.push_back(warning(
        "undecided",
        tr("The level can be won, but the search for a win that goes against its intent ran out of budget. A "
           "smaller supply helps it."),
        "intent"));
}

}  // namespace ludolog::magnets
