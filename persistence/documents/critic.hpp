#pragma once

#include <unordered_map>

#include "persistence/documents/playtest.hpp"
#include "persistence/system/worker.hpp"

namespace ludolog {

/// Works out, in the background, all that can be said of an edit: the verdict on one step, how bots and
/// recorded plays fare there, and the standing of other steps. Nothing stale is ever given out.
class Critic {
public:
    struct Playtests {
        std::vector<Playtest> tests;
        Heat heat;
    };

    /// `on_ready` is called on another thread when `collect` is due.
    explicit Critic(const std::function<void()>& on_ready)
        : judge_(on_ready), tester_(on_ready), historian_(on_ready) {}

    /// Turns to a step of the one edit that it ever sees, which must outlive it. `plays` are folders.
    void review(const Session& edit, StepId step, const std::vector<fs::path>& plays);
    void rest();
    /// Asks for the standing of these steps too.
    void want(StepId first, StepId last);
    void collect();

    // These are empty until they are known.
    const std::optional<Verdict>& verdict() const { return verdict_; }
    const std::optional<Findings>& findings() const { return findings_; }
    const std::optional<Playtests>& playtests() const { return playtests_; }
    std::optional<Standing> standing_of(StepId step) const;
    /// The edit since which the level has been unwinnable, or ambiguous, if it was better before.
    std::optional<StepId> culprit() const { return look_back().culprit; }

private:
    struct Trail {
        std::optional<StepId> culprit{};
        /// The ancestor whose standing is needed to go on.
        std::optional<StepId> unknown{};
    };

    Trail look_back() const;
    void judge_another_step();

    const Session* edit_ = nullptr;
    StepId step_ = 0;
    std::pair<StepId, StepId> wanted_{1, 0};
    std::optional<StepId> being_judged_;
    std::unordered_map<StepId, Standing> standings_;
    std::optional<Verdict> verdict_;
    std::optional<Findings> findings_;
    std::optional<Playtests> playtests_;
    Worker judge_;
    Worker tester_;
    Worker historian_;
};

}  // namespace ludolog
