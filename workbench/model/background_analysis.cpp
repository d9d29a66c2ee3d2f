#include "workbench/model/background_analysis.hpp"

#include <chrono>

namespace ludolog::workbench {
namespace {

/// Adds up to that many games to the tally. A level whose games are slow gets fewer.
void play_for_a_while(const Simulation& simulation, decltype(&Simulation::play) way, std::int64_t games,
                      const Budget& budget, Tally& tally) {
    constexpr std::int64_t batch = 4;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    for (std::int64_t first = 0; first < games && !budget.is_cancelled(); first += batch) {
        add_to(tally, (simulation.*way)(first, std::min(batch, games - first)));
        if (std::chrono::steady_clock::now() > enough) break;
    }
}

/// The games of `ludolog simulate`, so that the two agree. It reports the rates at once, and again with the
/// effects, which take longer.
void simulate(const AnyLevel& level, const Budget& budget, const auto& on_report) {
    const Result<std::unique_ptr<Simulation>> made =
        level.game().bots()->simulate({.level = level, .budget = budget});
    if (!made) return;
    const Simulation& simulation = **made;
    Tally tally;
    play_for_a_while(simulation, &Simulation::play, Simulation::usual_games, budget, tally);
    if (budget.is_cancelled()) return;
    on_report(simulation.report(tally));
    const std::int64_t studied = simulation.games_to_study(Simulation::usual_games);
    play_for_a_while(simulation, &Simulation::study, studied, budget, tally);
    if (studied > 0 && !budget.is_cancelled()) on_report(simulation.report(tally));
}

BackgroundAnalysis::Playtests run_plays(const PlaySources& sources, const AnyLevel& level,
                                        const Budget& budget) {
    BackgroundAnalysis::Playtests all;
    all.tests = run_playtests(sources, level, all.heat, budget);
    std::stable_partition(all.tests.begin(), all.tests.end(),
                          [](const Playtest& test) { return !test.is_ok(); });
    return all;
}

}  // namespace

void BackgroundAnalysis::analyse(const Session& edit, StepId step, const PlaySources& plays) {
    // After an edit, the last step's report is at hand. After a jump, it has to be made.
    const bool has_parent = step != 0 && edit.game().bots();
    std::optional<SimulationReport> at_hand =
        has_parent && edit.tree().parent(step) == step_ ? std::move(report_) : std::nullopt;
    stop();
    report_before_ = std::move(at_hand);
    edit_ = &edit;
    step_ = step;
    const auto level = std::make_shared<const AnyLevel>(edit.level(step));
    const std::optional<AnyLevel> before =
        has_parent && !report_before_ ? std::optional(edit.level(edit.tree().parent(step))) : std::nullopt;
    verdict_worker_.start(
        [this, level, before, win = last_win_](const Budget& budget, const HandBack& hand_back) {
            judge_ever_deeper(*level, win, budget, hand_back);
            if (level->game().bots()) simulate_into(report_, *level, budget, hand_back);
            if (before) simulate_into(report_before_, *before, budget, hand_back);
        });
    playtest_worker_.start([this, level, plays](const Budget& budget, const HandBack& hand_back) {
        hand_back([this, all = run_plays(plays, *level, budget)] {
            playtests_ = all;
            on_result_();
        });
    });
}

/// On the worker's thread. It goes on for as long as the designer leaves it alone and that can help.
void BackgroundAnalysis::judge_ever_deeper(const AnyLevel& level, Commands win, Budget budget,
                                           const HandBack& hand_back) {
    constexpr std::int64_t deepest_percent = 6400;
    for (bool goes_on = true; goes_on && !budget.is_cancelled(); budget.percent *= 4) {
        budget.earlier_win = win;
        Verdict verdict = level.judge(budget);
        goes_on = verdict.is_open && budget.percent < deepest_percent;
        if (!verdict.win.empty()) win = verdict.win;
        const auto show = [&] {
            hand_back([this, verdict, win, goes_on] {
                verdict_ = verdict;
                last_win_ = win;
                is_deepening_ = goes_on;
                winnability_[step_] = verdict.winnability();
                judge_another_step();
                on_result_();
            });
        };
        // The first verdict does not wait for its remarks, and a later one does not take them away.
        if (budget.percent == Budget().percent) show();
        level.explain({.cancelled = budget.cancelled}, verdict);
        show();
    }
}

/// On the worker's thread.
void BackgroundAnalysis::simulate_into(std::optional<SimulationReport>& report, const AnyLevel& level,
                                       const Budget& budget, const HandBack& hand_back) {
    simulate(level, budget, [&](const SimulationReport& found) {
        hand_back([this, &report, found] {
            report = found;
            on_result_();
        });
    });
}

void BackgroundAnalysis::stop() {
    for (Worker* worker : {&verdict_worker_, &playtest_worker_, &history_worker_}) worker->cancel();
    being_judged_.reset();
    is_deepening_ = false;
    verdict_.reset();
    report_.reset();
    report_before_.reset();
    playtests_.reset();
}

void BackgroundAnalysis::ask_for_steps(StepId first, StepId last) {
    wanted_ = {first, last};
    judge_another_step();
}

std::optional<Winnability> BackgroundAnalysis::winnability_of(StepId step) const {
    const auto known = winnability_.find(step);
    return known == winnability_.end() ? std::nullopt : std::optional(known->second);
}

BackgroundAnalysis::CulpritSearch BackgroundAnalysis::search_for_culprit() const {
    constexpr int farthest = 2000;
    const Winnability now = verdict_ ? verdict_->winnability() : Winnability::Winnable;
    if (now != Winnability::Unwinnable && now != Winnability::Ambiguous && now != Winnability::Shortcut)
        return {};
    StepId step = step_;
    for (int passed = 0; step != 0 && passed < farthest; ++passed) {
        const StepId parent = edit_->tree().parent(step);
        const std::optional<Winnability> before = winnability_of(parent);
        if (!before) return {.unknown = parent};
        if (*before < now && *before != Winnability::Undecided) return {.culprit = step};
        step = parent;
    }
    return {};
}

/// Only once the verdict is in, so that it has the machine to itself.
void BackgroundAnalysis::judge_another_step() {
    if (!verdict_ || being_judged_) return;
    being_judged_ = search_for_culprit().unknown;
    for (StepId end = std::min(wanted_.second, edit_->tree().steps()) + 1;
         !being_judged_ && end > wanted_.first; --end) {
        if (!winnability_.contains(end - 1)) being_judged_ = end - 1;
    }
    if (!being_judged_) return;
    history_worker_.start([this, step = *being_judged_, level = edit_->level(*being_judged_),
                           win = last_win_](Budget budget, const HandBack& hand_back) {
        budget.earlier_win = win;
        hand_back([this, step, winnability = level.judge(budget).winnability()] {
            winnability_[step] = winnability;
            being_judged_.reset();
            judge_another_step();
            on_result_();
        });
    });
}

}  // namespace ludolog::workbench
