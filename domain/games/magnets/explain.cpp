// What a designer wants to know besides the verdict. None of it decides anything, so each search gets only a
// small part of the budget, and says no more than it has found.

#include "domain/core/text.hpp"
#include "domain/games/magnets/distances.hpp"
#include "domain/games/magnets/limited_wins.hpp"
#include "domain/games/magnets/more_supply.hpp"
#include "domain/games/magnets/rules.hpp"

namespace ludolog::magnets {
namespace {

constexpr int percent_for_remarks = 2;
constexpr std::int64_t usual_exploring_work = 3'000'000;

void remark_on_spare_magnets(const Level& level, const Plan& win, Verdict& verdict) {
    const Counts spare = usage_of(level, win).spare;
    if (spare.total() == 0) return;
    verdict.remarks.push_back({"spare",
                               trn("The level can be won with {count} magnet to spare: {magnets}.",
                                   "The level can be won with {count} magnets to spare: {magnets}.",
                                   spare.total(), list_supply(spare)),
                               cells_of(win), verdict.win});
}

/// 0 unless it has been proved.
int fewest_placed(const Verdict& verdict) {
    for (const Member& fact : verdict.facts) {
        if (const auto* count = fact.value.get_if<std::int64_t>();
            count != nullptr && fact.key == "fewest_magnets")
            return static_cast<int>(*count);
    }
    return 0;
}

void remark_on_timing(const Level& level, const Budget& budget, Verdict& verdict) {
    const int placed = fewest_placed(verdict);
    // The proof of such an intent has looked for it already. Without a magnet, there is nothing to time.
    if (placed <= std::max(1, level.intent.fewest)) return;
    const std::optional<std::vector<Counts>> fewer =
        selections_of(placed - 1, level.supply.value_or(unlimited));
    const TimedResult found = fewer ? find_win_within(level, *fewer, budget) : TimedResult{};
    if (found.solvable != Solvable::Yes || is_placement(found.plan)) return;
    verdict.remarks.push_back({"fewer-if-timed",
                               trn("A win that places or lifts during the run touches only {count} magnet. A "
                                   "placement takes {placed}.",
                                   "A win that places or lifts during the run touches only {count} magnets. "
                                   "A placement takes {placed}.",
                                   usage_of(level, found.plan).touched.total(), placed),
                               cells_of(found.plan), commands_of(level, found.plan)});
}

void remark_on_reach(const Level& level, const Budget& budget, Verdict& verdict) {
    Work work(usual_exploring_work, budget);
    Exploration found = explore(level, distances_to(level.cells_of(Block::Toilet), level.blocks), work);
    verdict.reached = std::move(found.reached);
    const std::string text =
        found.attempt.empty()
            ? tr("The runner dies at once.")
            : tr("The closest attempt that was found gets as far as {cell}.", describe(found.closest));
    verdict.remarks.push_back({"reach", text, {found.closest}, std::move(found.attempt)});
}

/// It has no commands, since the level as it is would refuse them.
void remark_on_supply(const Level& level, const Budget& budget, Verdict& verdict) {
    const MoreSupply more = find_more_supply(level, budget);
    if (more.helps == Solvable::Unknown) return;
    std::string text = tr("No supply of magnets would help. The blocks have to change.");
    if (more.helps == Solvable::Yes) {
        text =
            sentences({trn("It can be won with {count} more magnet: {magnets}.",
                           "It can be won with {count} more magnets: {magnets}.", more.extra.total(),
                           list_supply(more.extra)),
                       more.is_smallest ? "" : tr("The search for a smaller addition ran out of budget.")});
    }
    verdict.remarks.push_back({"more-supply", std::move(text), cells_of(more.plan)});
}

}  // namespace

void Rules::explain(const Level& level, const Budget& budget, Verdict& verdict) {
    const Budget small = budget.scaled(percent_for_remarks);
    if (verdict.solvable == Solvable::Yes) {
        remark_on_spare_magnets(level, plan_of(verdict.win), verdict);
        remark_on_timing(level, small, verdict);
    } else if (verdict.solvable == Solvable::No) {
        remark_on_reach(level, budget, verdict);
        remark_on_supply(level, small, verdict);
    }
}

}  // namespace ludolog::magnets
