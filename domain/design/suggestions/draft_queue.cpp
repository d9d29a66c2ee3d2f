#include "domain/design/suggestions/draft_queue.hpp"

namespace ludolog {
namespace {

/// Each holds a level and its tweaks.
constexpr std::size_t most_bases = 2000;
/// Beyond this, `validate` would not find the win.
constexpr std::int64_t most_screening_percent = 256;

}  // namespace

void DraftQueue::add(Draft draft, Verdict verdict, double delay) {
    if (bases_.size() == most_bases) return;
    bases_.push_back({std::move(draft), std::move(verdict), delay});
    plan({&bases_.back()});
}

void DraftQueue::plan(Turn turn) {
    // The first few are about equally promising.
    constexpr std::size_t head_start = 12;
    turns_.emplace(
        turn.base->delay * static_cast<double>(turn.tweak + head_start) * static_cast<double>(turn.percent),
        turn);
}

std::optional<DraftQueue::Screened> DraftQueue::next() {
    while (!turns_.empty() && !workshop_.is_over()) {
        if (std::optional<Screened> screened = take(turns_.extract(turns_.begin()).mapped())) return screened;
    }
    return std::nullopt;
}

std::optional<DraftQueue::Screened> DraftQueue::take(Turn turn) {
    Base& base = *turn.base;
    if (!base.tweaks) base.tweaks = workshop_.tweaks_for(base.draft.level, base.verdict, goal_);
    if (turn.tweak == base.tweaks->size()) return std::nullopt;
    const bool is_first = turn.percent == 1;
    if (is_first) plan({&base, turn.tweak + 1});
    const Tweak& tweak = (*base.tweaks)[turn.tweak];
    if (!workshop_.has_room_for(base.draft.size() + tweak.size, most_merit_)) return std::nullopt;
    std::optional<Draft> draft = workshop_.tweaked(base.draft, tweak);
    if (!draft || (is_first && !workshop_.is_new(*draft))) return std::nullopt;
    Verdict verdict = workshop_.screen(
        draft->level, turn.percent,
        base.verdict.win.empty() ? workshop_.request().budget.earlier_win : base.verdict.win);
    if (verdict.solvable == Solvable::Unknown) {
        if (turn.percent < most_screening_percent) plan({&base, turn.tweak, 4 * turn.percent});
        if (!is_first) return std::nullopt;
    }
    return Screened{std::move(*draft), std::move(verdict), &base.verdict, base.delay};
}

}  // namespace ludolog
