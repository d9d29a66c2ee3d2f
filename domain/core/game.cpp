#include "domain/core/game.hpp"

namespace ludolog {

const Heading& AnyLevel::heading() const {
    return game_->heading(*this);
}

Verdict AnyLevel::judge(const Budget& budget) const {
    Verdict verdict = game_->check(*this);
    if (first_error(verdict.diagnostics) == nullptr) game_->prove(*this, budget, verdict);
    if (verdict.solvable) {
        const std::optional<double> difficulty = verdict.difficulty();
        verdict.facts.push_back({"difficulty", difficulty ? Value(*difficulty, 0) : Value()});
    }
    return verdict;
}

Outcome AnyLevel::complete() const {
    const Verdict verdict = game_->check(*this);
    if (const Diagnostic* fault = first_error(verdict.diagnostics)) return Refusal{fault->message};
    return Done{};
}

}  // namespace ludolog
