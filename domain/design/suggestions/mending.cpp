#include "domain/design/suggestions/mending.hpp"

#include <algorithm>

#include "domain/core/message.hpp"
#include "domain/design/suggestions/draft_queue.hpp"
#include "domain/game/game.hpp"

namespace ludolog {
namespace {

class Mender {
public:
    explicit Mender(Workshop& workshop) : workshop_(workshop) {}

    Outcome run() {
        const AnyLevel& level = workshop_.original().level;
        Verdict verdict = workshop_.screen(level, 100);
        if (verdict.solvable == Solvable::Yes) verdict = workshop_.judge(level);
        if (is_in_order(verdict)) {
            return Refusal{wants_one_win() ? tr("The level has only one solution already.")
                                           : tr("The level can be won already.")};
        }
        for (const Diagnostic& fault : verdict.diagnostics) {
            // No edit of the board mends these.
            if (fault.severity == Severity::Error &&
                (fault.code == "bad-intent" || (!verdict.solvable && placed_in_rules(fault))))
                return Refusal{fault.message};
        }
        // What closes a shortcut is what makes a level harder.
        const bool has_shortcut = verdict.winnability() == Winnability::Shortcut;
        DraftQueue queue(workshop_, has_shortcut ? Goal::Harder : workshop_.request().goal, 0);
        queue.add(workshop_.original(), std::move(verdict), 1);
        while (std::optional<DraftQueue::Screened> next = queue.next()) {
            auto& [draft, found, before, delay] = *next;
            if (leaves_a_shortcut(draft, *before)) continue;
            if (is_in_order(found)) {
                found = prove(shrunk(draft));
                if (is_in_order(found)) continue;
            }
            const double later = delay_after(*before, found);
            queue.add(std::move(draft), std::move(found), delay * later);
        }
        return Done{};
    }

private:
    bool wants_one_win() const { return workshop_.request().goal == Goal::Unique; }

    bool is_in_order(const Verdict& verdict) const {
        return verdict.solvable == Solvable::Yes &&
               verdict.winnability() <= (wants_one_win() ? Winnability::Winnable : Winnability::Ambiguous);
    }

    /// A replay costs far less than a proof.
    static bool leaves_a_shortcut(const Draft& draft, const Verdict& before) {
        return std::any_of(before.diagnostics.begin(), before.diagnostics.end(), [&](const Diagnostic& each) {
            return each.commands && is_won_by(draft.level, *each.commands);
        });
    }

    /// From being in order. Of two shortcuts, the dearer is nearer to being none.
    static std::pair<int, std::int64_t> distance_of(const Verdict& verdict) {
        if (verdict.winnability() == Winnability::Shortcut) return {1, -verdict.cost};
        if (verdict.solvable == Solvable::Yes) return {0, verdict.shortfall};
        return {verdict.solvable ? 2 : 3, verdict.shortfall};
    }

    /// An edit that has brought a win nearer than any before is followed up soon, and others much later.
    double delay_after(const Verdict& before, const Verdict& after) {
        if (distance_of(after) >= distance_of(before))
            return distance_of(after) == distance_of(before) ? 200 : 2000;
        if (nearest_ && distance_of(after) >= *nearest_) return 12;
        nearest_ = distance_of(after);
        return 1.3;
    }

    /// Without the tweaks that the later ones have made needless.
    Draft shrunk(Draft draft) {
        for (std::size_t index = draft.tweaks.size() - 1; index > 0 && !workshop_.is_over(); --index) {
            std::vector<Tweak> fewer = draft.tweaks;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index) - 1);
            std::optional<Draft> other = workshop_.tweaked(workshop_.original(), fewer);
            if (other && is_in_order(workshop_.screen(other->level, 4)) &&
                is_in_order(workshop_.judge(other->level)))
                draft = std::move(*other);
        }
        return draft;
    }

    Verdict prove(const Draft& draft) {
        Verdict verdict = workshop_.judge(draft.level);
        if (!is_in_order(verdict) || !is_sound_puzzle(draft.level, verdict)) return verdict;
        workshop_.offer(draft, verdict.facts, headline_of(verdict), merit_of(draft, verdict));
        return verdict;
    }

    Workshop& workshop_;
    std::optional<std::pair<int, std::int64_t>> nearest_;
};

}  // namespace

Outcome mend(Workshop& workshop) {
    return Mender(workshop).run();
}

}  // namespace ludolog
