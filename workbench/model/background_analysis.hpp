#pragma once

#include <unordered_map>

#include "persistence/documents/playtest_folders.hpp"
#include "workbench/model/worker.hpp"

namespace ludolog::workbench {

/// Works out, in the background, all that can be said of an edit: the verdict on one step, how bots and
/// recorded plays fare there, and the winnability of other steps. Nothing stale is ever given out.
class BackgroundAnalysis {
public:
    struct Playtests {
        std::vector<Playtest> tests;
        Heat heat;
    };

    /// `on_result` is called whenever more is known.
    BackgroundAnalysis(EventLoop& loop, std::function<void()> on_result)
        : on_result_(std::move(on_result)),
          verdict_worker_(loop),
          playtest_worker_(loop),
          history_worker_(loop) {}

    /// Turns to a step of the one edit that it ever sees, which must outlive it.
    void analyse(const Session& edit, StepId step, const PlaySources& plays);
    void stop();
    /// Asks for the winnability of these steps too.
    void ask_for_steps(StepId first, StepId last);

    // These are empty until they are known.
    const std::optional<Verdict>& verdict() const { return verdict_; }
    const std::optional<SimulationReport>& simulation() const { return report_; }
    /// Of the step before, if there is one and its level can be played.
    const std::optional<SimulationReport>& simulation_before() const { return report_before_; }
    const std::optional<Playtests>& playtests() const { return playtests_; }
    std::optional<Winnability> winnability_of(StepId step) const;
    /// The verdict may still get better.
    bool is_deepening() const { return is_deepening_; }
    /// The last that was found, at any step.
    const Commands& last_win() const { return last_win_; }
    /// The edit since which the level has been unwinnable, or ambiguous, if it was better before.
    std::optional<StepId> culprit() const { return search_for_culprit().culprit; }

private:
    struct CulpritSearch {
        std::optional<StepId> culprit{};
        /// The ancestor whose winnability is needed to go on.
        std::optional<StepId> unknown{};
    };

    void judge_ever_deeper(const AnyLevel& level, Commands win, Budget budget, const HandBack& hand_back);
    void simulate_into(std::optional<SimulationReport>& report, const AnyLevel& level, const Budget& budget,
                       const HandBack& hand_back);
    CulpritSearch search_for_culprit() const;
    void judge_another_step();

    std::function<void()> on_result_;
    const Session* edit_ = nullptr;
    StepId step_ = 0;
    std::pair<StepId, StepId> wanted_{1, 0};
    std::optional<StepId> being_judged_;
    std::unordered_map<StepId, Winnability> winnability_;
    std::optional<Verdict> verdict_;
    bool is_deepening_ = false;
    Commands last_win_;
    std::optional<SimulationReport> report_;
    std::optional<SimulationReport> report_before_;
    std::optional<Playtests> playtests_;
    Worker verdict_worker_;
    Worker playtest_worker_;
    Worker history_worker_;
};

}  // namespace ludolog::workbench
