#include "domain/design/suggestions/simplifying.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/design/diff.hpp"

namespace ludolog {
namespace {

class Simplifier {
public:
    Simplifier(Workshop& workshop, Verdict verdict)
        : workshop_(workshop), original_(std::move(verdict)), best_(workshop.original()) {}

    /// One removal may make another possible.
    void run() {
        for (std::optional<std::size_t> made; made != best_.tweaks.size() && !is_cancelled();) {
            made = best_.tweaks.size();
            take_what_holds(removals_that_leave_the_win());
        }
        if (best_.changes.size() > 1) offer_each_kind_alone();
    }

private:
    bool is_cancelled() const { return workshop_.request().budget.is_cancelled(); }

    /// A replay costs far less than a proof.
    std::vector<Tweak> removals_that_leave_the_win() {
        std::vector<Tweak> removals = workshop_.tweaks_for(best_.level, original_, Goal::Simpler);
        std::erase_if(removals, [&](const Tweak& removal) {
            const std::optional<Draft> draft =
                is_cancelled() ? std::nullopt : workshop_.tweaked(best_, removal);
            return !draft || !is_won_by(draft->level, original_.win);
        });
        return removals;
    }

    /// What was proved of the original must be proved again.
    std::optional<Verdict> proof_of(const Draft& draft) {
        constexpr std::int64_t glance = 3;
        if (!is_won_by(draft.level, original_.win)) return std::nullopt;
        const Verdict screened = workshop_.screen(draft.level, glance);
        if (screened.solvable == Solvable::Yes && !screened.win.empty() && screened.cost < original_.cost)
            return std::nullopt;
        Verdict verdict = workshop_.judge(draft.level);
        const bool holds = is_sound_puzzle(draft.level, verdict) && verdict.cost == original_.cost &&
                           (original_.is_open || !verdict.is_open) && !is_cancelled();
        return holds ? std::optional(std::move(verdict)) : std::nullopt;
    }

    /// All at once if that holds, and otherwise each half in the same way.
    void take_what_holds(std::span<const Tweak> removals) {
        if (removals.empty() || is_cancelled()) return;
        std::optional<Draft> draft = workshop_.tweaked(best_, removals);
        if (const std::optional<Verdict> verdict = draft ? proof_of(*draft) : std::nullopt) {
            best_ = std::move(*draft);
            workshop_.withdraw_all();
            return offer(best_, *verdict);
        }
        if (removals.size() == 1) return;
        take_what_holds(removals.first(removals.size() / 2));
        take_what_holds(removals.subspan(removals.size() / 2));
    }

    /// For a designer who wants to be rid of the spare crates, say, and keep the walls.
    void offer_each_kind_alone() {
        for (const Change& kind : best_.changes) {
            std::vector<Tweak> removals = best_.tweaks;
            std::erase_if(removals, [&](const Tweak& removal) {
                const std::optional<Draft> alone = workshop_.tweaked(workshop_.original(), removal);
                if (!alone) return true;
                const std::vector<Cell> cells = cells_of(alone->changes);
                if (cells.empty()) return alone->changes.front().text != kind.text;
                return std::find(kind.cells.begin(), kind.cells.end(), cells.front()) == kind.cells.end();
            });
            const std::optional<Draft> draft = workshop_.tweaked(workshop_.original(), removals);
            if (!draft || !workshop_.has_room_for(draft->size(), 0) || is_cancelled()) continue;
            if (const std::optional<Verdict> verdict = proof_of(*draft)) offer(*draft, *verdict);
        }
    }

    void offer(const Draft& draft, const Verdict& verdict) {
        workshop_.offer(draft, verdict.facts,
                        sentences({tr("The same solution wins."), headline_of(verdict)}), 0);
    }

    Workshop& workshop_;
    Verdict original_;
    Draft best_;
};

}  // namespace

Outcome simplify(Workshop& workshop) {
    Verdict verdict = workshop.judge(workshop.original().level);
    if (verdict.solvable != Solvable::Yes || first_error(verdict.diagnostics) != nullptr)
        return Refusal{tr("Only a level that is proved winnable, and has no errors, can be made simpler.")};
    Simplifier(workshop, std::move(verdict)).run();
    return workshop.found().empty()
               ? Outcome(Refusal{tr("Nothing was found that the solution does without.")})
               : Done{};
}

}  // namespace ludolog
