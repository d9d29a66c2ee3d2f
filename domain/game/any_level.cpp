#include "domain/game/any_level.hpp"

#include "domain/core/message.hpp"
#include "domain/game/game.hpp"

namespace ludolog {
namespace {

/// Scripts and the editor read only the diagnostics, so add one if the solver gave no cause.
void report_unexplained(Verdict& verdict) {
    Diagnostics& all = verdict.diagnostics;
    if (verdict.solvable == Solvable::No && first_error(all) == nullptr)
        all.push_back(error("unsolvable", tr("This level cannot be won.")));
    if (verdict.solvable == Solvable::Unknown && !verdict.is_undecided())
        all.push_back(warning("undecided", tr("The search ran out of budget.")));
}

}  // namespace

const std::string& AnyLevel::game_title() const {
    const std::optional<RuleSource>& source = game_->source();
    return source && !source->title(*this).empty() ? source->title(*this) : game_->info().title;
}

Verdict AnyLevel::judge(const Budget& budget) const {
    Verdict verdict = game_->check(*this);
    if (game_->solver() && !verdict.is_empty && first_error(verdict.diagnostics) == nullptr)
        game_->solver()->prove(*this, budget, verdict);
    report_unexplained(verdict);
    if (verdict.solvable) {
        const std::optional<double> difficulty = verdict.difficulty();
        verdict.facts.push_back({"difficulty", difficulty ? Value(*difficulty, 0) : Value()});
    }
    return verdict;
}

void AnyLevel::explain(const Budget& budget, Verdict& verdict) const {
    if (game_->solver() && !verdict.is_empty) game_->solver()->explain(*this, budget, verdict);
}

Outcome AnyLevel::complete() const {
    const Verdict verdict = game_->check(*this);
    if (const Diagnostic* fault = first_error(verdict.diagnostics)) return Refusal{fault->message};
    return Done{};
}

}  // namespace ludolog
