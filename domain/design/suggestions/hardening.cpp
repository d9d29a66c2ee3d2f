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
        : workshop_(workshop),
          original_(std::move(verdict)),
          start_(original_.difficulty().value_or(0)),
          start_at_a_glance_(glance_at(workshop.original().level, original_).difficulty().value_or(start_)),
          queue_(workshop, Goal::Harder, std::numeric_limits<double>::max()) {}

    /// An edit that leaves the solution as it is seldom helps, so those take turns with many others.
    void run() {
        constexpr int others_for_one = 24;
        queue_.add(workshop_.original(), original_, 1);
        std::deque<DraftQueue::Screened> waiting;
        for (int turn = 0; !workshop_.is_over(); ++turn) {
            std::optional<DraftQueue::Screened> next = queue_.next();
            if (!next && waiting.empty()) return;
            const bool is_turn_of_waiting = !next || turn % others_for_one == 0;
            if (next && keeps_win(next->verdict)) {
                if (waiting.size() < most_waiting) waiting.push_back(std::move(*next));
            } else if (next && next->verdict.solvable == Solvable::Yes) {
                examine(std::move(*next));
            }
            if (!is_turn_of_waiting || waiting.empty()) continue;
            examine(std::move(waiting.front()));
            waiting.pop_front();
        }
    }

private:
    static constexpr std::size_t most_waiting = 1000;

    bool keeps_win(const Verdict& screened) const {
        return !screened.win.empty() && screened.win == original_.win;
    }

    Verdict glance_at(const AnyLevel& level, const Verdict& known) {
        return workshop_.judge(level, glance_percent, known.win);
    }

    void examine(DraftQueue::Screened screened) {
        Draft& draft = screened.draft;
        const double least = keeps_win(screened.verdict) ? least_gain_with_the_same_win : least_gain;
        Verdict verdict = glance_at(draft.level, screened.verdict);
        if (!verdict.challenge) return;
        // A glance may be off by much, but is so for the original too.
        double gain = verdict.challenge->difficulty() - start_at_a_glance_;
        constexpr double for_a_dearer_win = 0.6;
        if (is_wanted(draft, verdict, gain) &&
            gain + (verdict.cost > original_.cost ? for_a_dearer_win : 0) > least) {
            verdict = workshop_.judge(draft.level);
            gain = verdict.difficulty().value_or(0) - start_;
            if (gain > least && is_wanted(draft, verdict, gain) && is_sound_puzzle(draft.level, verdict))
                offer(draft, verdict, gain);
        }
        const bool has_risen = gain > least || verdict.cost > screened.before->cost;
        if (has_risen || gain > -least_gain)
            queue_.add(std::move(draft), std::move(verdict), screened.delay * (has_risen ? 6 : 30));
    }

    /// A designer would rather have a longer solution than more ways to go wrong.
    double merit(const Draft& draft, const Verdict& verdict, double gain) const {
        constexpr double for_a_dearer_win = 3;
        return merit_of(draft, verdict) + gain + (verdict.cost > original_.cost ? for_a_dearer_win : 0);
    }

    bool is_wanted(const Draft& draft, const Verdict& verdict, double gain) const {
        return workshop_.has_room_for(draft.size(), merit(draft, verdict, gain)) &&
               first_error(verdict.diagnostics) == nullptr &&
               verdict.winnability() <= original_.winnability();
    }

    void offer(const Draft& draft, const Verdict& verdict, double gain) {
        const std::string rise =
            tr("Difficulty {before} → {after}.", in_tenths(start_), in_tenths(start_ + gain));
        workshop_.offer(draft, verdict.facts, sentences({rise, headline_of(verdict)}),
                        merit(draft, verdict, gain));
    }

    Workshop& workshop_;
    Verdict original_;
    double start_;
    double start_at_a_glance_;
    DraftQueue queue_;
};

}  // namespace

Outcome harden(Workshop& workshop) {
    Verdict verdict = workshop.judge(workshop.original().level);
    if (!verdict.challenge) return Refusal{tr("Only a level that is proved winnable can be made harder.")};
    Hardener(workshop, std::move(verdict)).run();
    return Done{};
}

}  // namespace ludolog
