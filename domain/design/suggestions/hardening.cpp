#include "domain/design/suggestions/hardening.hpp"

#include "domain/core/text.hpp"
#include "domain/design/suggestions/draft_queue.hpp"
#include "domain/game/simulation.hpp"

namespace ludolog {
namespace {

/// Enough to tell which drafts deserve a whole proof.
constexpr std::int64_t glance_percent = 5;
// Difficulty goes in tenths. It comes from simulated players, so an edit that changes nothing moves it a
// little.
constexpr double least_gain = 0.05;
constexpr double least_gain_with_the_same_win = 0.35;

class Hardener {
public:
    Hardener(Workshop& workshop, Verdict verdict)
        : workshop_(workshop), original_(std::move(verdict)), start_(original_.difficulty().value_or(0)) {}

    void run() {
        DraftQueue queue(workshop_, Goal::Harder, std::numeric_limits<double>::max());
        queue.add(workshop_.original(), original_, 1);
        while (std::optional<DraftQueue::Screened> next = queue.next()) {
            auto& [draft, screened, before, delay] = *next;
            if (screened.solvable != Solvable::Yes) continue;
            const bool keeps_win = !screened.win.empty() && screened.win == original_.win;
            const double least = start_ + (keeps_win ? least_gain_with_the_same_win : least_gain);
            Verdict verdict = workshop_.judge(draft.level, glance_percent, screened.win);
            if (is_wanted(draft, verdict, least)) {
                verdict = workshop_.judge(draft.level);
                if (is_wanted(draft, verdict, least) && is_sound_puzzle(draft.level, verdict))
                    offer(draft, verdict);
            }
            if (!verdict.challenge) continue;
            const bool has_risen = verdict.difficulty() > before->difficulty() || verdict.cost > before->cost;
            const bool has_fallen = verdict.difficulty() < before->difficulty();
            if (has_risen || !has_fallen)
                queue.add(std::move(draft), std::move(verdict), delay * (has_risen ? 6 : 30));
        }
    }

private:
    /// A designer would rather have a longer solution than more ways to go wrong.
    double merit(const Draft& draft, const Verdict& verdict) const {
        constexpr double for_a_dearer_win = 3;
        return merit_of(draft, verdict) + verdict.difficulty().value_or(0) +
               (verdict.cost > original_.cost ? for_a_dearer_win : 0);
    }

    bool is_wanted(const Draft& draft, const Verdict& verdict, double least) const {
        const std::optional<double> difficulty = verdict.difficulty();
        return difficulty && *difficulty > least &&
               workshop_.has_room_for(draft.size(), merit(draft, verdict)) &&
               first_error(verdict.diagnostics) == nullptr &&
               (verdict.winnability() <= original_.winnability());
    }

    void offer(const Draft& draft, const Verdict& verdict) {
        const double difficulty = verdict.difficulty().value_or(0);
        workshop_.offer(
            draft, verdict.facts,
            sentences({tr("Difficulty {before} → {after}.", in_tenths(start_), in_tenths(difficulty)),
                       headline_of(verdict)}),
            merit(draft, verdict));
    }

    Workshop& workshop_;
    Verdict original_;
    double start_;
};

}  // namespace

Outcome harden(Workshop& workshop) {
    Verdict verdict = workshop.judge(workshop.original().level);
    if (!verdict.challenge) return Refusal{tr("Only a level that is proved winnable can be made harder.")};
    Hardener(workshop, std::move(verdict)).run();
    return Done{};
}

}  // namespace ludolog
