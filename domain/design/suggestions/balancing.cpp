#include "domain/design/suggestions/balancing.hpp"

#include <cmath>

#include "domain/core/text.hpp"
#include "domain/design/suggestions/tweak_odds.hpp"
#include "domain/game/game.hpp"

// The search first climbs: it adds the tweak that brings the first player's rate nearest to a half, for as
// long as that gains much. Each choice is a race, in which all candidates play a few games of one seed and
// only the better ones play more. Where the gains are too small for a race to see, it drifts instead, with
// `TweakOdds`. Once the level is fair, it drops the tweaks that it can do without.
//
// Whatever was chosen has also been lucky, so it is offered only after many games of a seed that had no part
// in choosing it. To find other and smaller answers, the search starts again from a part of an earlier one.

namespace ludolog {
namespace {

/// Distances from a half. An offer keeps well inside the fair range, so that it holds on any other seed.
constexpr double fair_gap = 0.05;
constexpr double offered_gap = 0.03;
constexpr std::int64_t games_for_one_effort = 200;

/// A draft, and the games that it has played.
struct Contestant {
    Draft draft;
    Rate rate{};

    double gap() const { return std::abs(rate.share() - 0.5); }
};

class Balancer {
public:
    explicit Balancer(Workshop& workshop) : workshop_(workshop), random_(workshop.request().seed, 1) {}

    Outcome run() {
        const AnyLevel& level = workshop_.original().level;
        if (Outcome complete = level.complete(); !complete) return complete;
        // All are made for the original, so that no number drifts far from what the designer chose.
        all_tweaks_ = workshop_.tweaks_for(level, level.game().check(level), Goal::Balanced);
        if (all_tweaks_.empty()) return Refusal{tr("The level is too large for the bots to try edits on.")};
        Contestant given{workshop_.original()};
        if (is_within(fair_gap, given))
            return Refusal{tr("It is balanced already: the first player wins {rate}.", given.rate.text())};

        constexpr int most_fruitless_tries = 20;
        for (int fruitless = 0; fruitless < most_fruitless_tries && !workshop_.is_over(); ++fruitless) {
            Contestant next = next_start();
            if ((climb(next) || drift(next)) && prune_and_offer(std::move(next))) fruitless = 0;
        }
        if (!nearest_ || !workshop_.found().empty()) return Done{};
        return Refusal{
            tr("No small edits were found that balance it. After the best, the first player wins about "
               "{percent}%.",
               std::lround(100 * nearest_->rate.share()))};
    }

private:
    bool is_cancelled() const { return workshop_.request().budget.is_cancelled(); }

    /// Up to that many in all. Once the search is cancelled, it plays none.
    void play(Contestant& contestant, Seed seed, std::int64_t games) {
        const AnyLevel& level = contestant.draft.level;
        const Result<std::unique_ptr<Simulation>> simulation = level.game().bots()->simulate(
            {.level = level, .seed = seed, .budget = workshop_.request().budget});
        const Tally tally = (*simulation)->play(contestant.rate.games, games - contestant.rate.games);
        if (is_cancelled()) return;
        const Rate rate = (*simulation)->report(tally).main_rate();
        contestant.rate = {contestant.rate.wins + rate.wins, contestant.rate.games + rate.games};
        games_ += rate.games;
        workshop_.spend(games_ / games_for_one_effort);
        games_ %= games_for_one_effort;
    }

    /// Measures it afresh, and stops early once the answer is plain. Of many that are just outside, one would
    /// get in by luck, so those near the edge play the most games.
    bool is_within(double gap, Contestant& contestant) {
        constexpr std::int64_t least_to_pass = 18'000;
        constexpr std::int64_t most_games = 54'000;
        const Seed seed = random_.next();
        contestant.rate = {};
        for (std::int64_t games = 2000; games <= most_games; games *= 3) {
            play(contestant, seed, games);
            const double margin = (contestant.rate.high() - contestant.rate.low()) / 2;
            if (is_cancelled() || contestant.gap() > gap + margin / 2) return false;
            if (games >= least_to_pass && contestant.gap() + margin <= gap) return true;
        }
        return contestant.gap() <= gap;
    }

    bool is_confirmed(Contestant& contestant) {
        if (is_within(offered_gap, contestant)) return true;
        if (!nearest_ || contestant.gap() < nearest_->gap()) nearest_ = contestant;
        return false;
    }

    /// Each round leaves a third of them, and trebles their games.
    std::optional<Contestant> race(const std::vector<std::vector<Tweak>>& entries) {
        std::vector<Contestant> field;
        for (const std::vector<Tweak>& tweaks : entries) {
            if (std::optional<Draft> draft = playable_with(tweaks)) field.push_back({std::move(*draft)});
        }
        if (field.empty()) return std::nullopt;
        const Seed seed = random_.next();
        for (std::int64_t games = std::clamp<std::int64_t>(6000 / std::ssize(field), 100, 1000);;
             games *= 3) {
            for (Contestant& each : field) play(each, seed, games);
            std::stable_sort(field.begin(), field.end(),
                             [](const Contestant& a, const Contestant& b) { return a.gap() < b.gap(); });
            field.erase(field.begin() + (std::ssize(field) + 2) / 3, field.end());
            if (field.size() == 1) return std::move(field.front());
        }
    }

    std::optional<Draft> playable_with(const std::vector<Tweak>& tweaks) const {
        std::optional<Draft> draft = workshop_.tweaked(workshop_.original(), tweaks);
        return draft && draft->level.complete() ? draft : std::nullopt;
    }

    /// The sets of tweaks that differ from the draft's in one thing, and whose size is greater by `growth`.
    std::vector<std::vector<Tweak>> steps_from(const Draft& draft, int growth) const {
        std::vector<std::vector<Tweak>> steps;
        for (const Tweak& tweak : tweaks_) {
            std::vector<Tweak> step = draft.tweaks;
            const auto rival = std::find_if(step.begin(), step.end(),
                                            [&](const Tweak& each) { return are_rivals(each, tweak); });
            const int replaced = rival == step.end() ? 0 : rival->size;
            const bool is_dropped = rival != step.end() && rival->commands == tweak.commands;
            if ((is_dropped ? 0 : tweak.size) - replaced != growth) continue;
            if (rival != step.end()) step.erase(rival);
            if (!is_dropped) step.push_back(tweak);
            steps.push_back(std::move(step));
        }
        return steps;
    }

    /// Whether it got to a fair level.
    bool climb(Contestant& current) {
        constexpr double least_gain = 0.025;
        for (double gap = 1; !workshop_.is_over();) {
            std::optional<Contestant> best = race(steps_from(current.draft, 1));
            if (!best) break;
            current = std::move(*best);
            if (is_confirmed(current)) return true;
            if (current.gap() > gap - least_gain) break;
            gap = current.gap();
        }
        return false;
    }

    /// Whether it got to a fair level. Tweaks get cheaper with each round, so it meets the small sets first.
    bool drift(Contestant& current) {
        constexpr int rounds = 50;
        constexpr int trials = 250;
        // The first answer is to come soon. To find a smaller one takes a closer look.
        const std::int64_t games = answers_.empty() ? 40 : 100;
        TweakOdds odds(tweaks_, current.draft.tweaks);
        constexpr double price_decay = 0.88;
        double price = 0.005;
        for (int round = 0; round < rounds && !workshop_.is_over(); ++round) {
            const double wanted = current.rate.share() > 0.5 ? -1 : 1;
            for (int trial = 0; trial < trials && !is_cancelled(); ++trial) {
                const TweakOdds::Draw drawn = odds.draw(random_);
                std::optional<Draft> draft = playable_with(odds.tweaks_of(drawn));
                if (!draft) continue;
                Contestant tried{std::move(*draft)};
                play(tried, random_.next(), games);
                odds.record(drawn, wanted * tried.rate.share());
            }
            odds.learn(price);
            price *= price_decay;
            std::optional<Draft> likeliest = playable_with(odds.tweaks_of(odds.likeliest()));
            if (!likeliest) continue;
            current = {std::move(*likeliest)};
            if (is_confirmed(current)) return true;
        }
        return false;
    }

    /// Confirming takes longer than a race, so it goes on while the level seems fair, and then works back.
    Contestant pruned(Contestant fair) {
        constexpr double race_error = 0.015;
        std::vector<Contestant> smaller;
        while (!is_cancelled()) {
            std::optional<Contestant> best =
                race(steps_from((smaller.empty() ? fair : smaller.back()).draft, -1));
            if (!best || best->gap() > offered_gap + race_error) break;
            smaller.push_back(std::move(*best));
        }
        for (; !smaller.empty(); smaller.pop_back()) {
            if (is_confirmed(smaller.back())) return std::move(smaller.back());
        }
        return fair;
    }

    /// Whether it is new.
    bool prune_and_offer(Contestant fair) {
        // Pruning a large answer takes seconds, so the first is shown meanwhile.
        const bool is_shown_early = answers_.empty() && fair.draft.size() > 3;
        if (is_shown_early) offer(fair);
        fair = pruned(std::move(fair));
        if (is_shown_early) workshop_.withdraw_all();
        if (!workshop_.is_new(fair.draft)) return false;
        offer(fair);
        answers_.push_back(std::move(fair.draft));
        std::stable_sort(answers_.begin(), answers_.end(),
                         [](const Draft& a, const Draft& b) { return a.size() < b.size(); });
        return true;
    }

    void offer(Contestant fair) {
        std::vector<Tweak>& tweaks = fair.draft.tweaks;
        std::sort(tweaks.begin(), tweaks.end(),
                  [](const Tweak& a, const Tweak& b) { return a.commands.front() < b.commands.front(); });
        const AnyLevel& level = fair.draft.level;
        Value::Object facts = level.game().check(level).facts;
        facts.push_back({"first_player", fair.rate.value()});
        workshop_.offer(fair.draft, std::move(facts), tr("The first player wins {rate}.", fair.rate.text()),
                        -fair.gap());
    }

    /// Two thirds of one of the smallest answers. One tweak of the rest may not be used this time, nor any
    /// that is an answer by itself.
    Contestant next_start() {
        tweaks_ = all_tweaks_;
        if (answers_.empty()) return {workshop_.original()};
        std::vector<Tweak> kept =
            answers_[random_.index_below(1 + random_.index_below(answers_.size()))].tweaks;
        random_.shuffle(kept);
        std::vector<Tweak> banned{kept.back()};
        for (const Draft& answer : answers_) {
            if (answer.size() == 1) banned.push_back(answer.tweaks.front());
        }
        std::erase_if(tweaks_, [&](const Tweak& tweak) { return has_tweak(banned, tweak); });
        kept.resize(kept.size() * 2 / 3);
        return {playable_with(kept).value_or(workshop_.original())};
    }

    Workshop& workshop_;
    Random random_;
    std::vector<Tweak> all_tweaks_;
    /// Those that this try may use.
    std::vector<Tweak> tweaks_;
    /// The smallest first.
    std::vector<Draft> answers_;
    std::optional<Contestant> nearest_;
    /// Those that have not yet been counted as effort.
    std::int64_t games_ = 0;
};

}  // namespace

Outcome balance(Workshop& workshop) {
    return Balancer(workshop).run();
}

}  // namespace ludolog
