#include "persistence/documents/critic.hpp"

#include <chrono>

#include "persistence/formats/level_file.hpp"

namespace ludolog {
namespace {

/// The games of `ludolog simulate`, so that the two agree. A level whose games are slow gets fewer.
std::optional<Findings> simulate(const AnyLevel& level, const Budget& budget) {
    constexpr std::int64_t batch = 4;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    const Result<std::unique_ptr<Simulation>> simulation =
        level.game().simulate({.level = level, .budget = budget});
    if (!simulation) return std::nullopt;
    Tally tally;
    for (std::int64_t first = 0; first < Simulation::usual_games; first += batch) {
        if (budget.is_cancelled()) return std::nullopt;
        add_to(tally, (*simulation)->play(first, batch));
        if (std::chrono::steady_clock::now() > enough) break;
    }
    return (*simulation)->findings(tally);
}

Critic::Playtests run_plays(const std::vector<fs::path>& folders, const AnyLevel& level,
                            const Budget& budget) {
    Critic::Playtests all;
    for (const fs::path& folder : folders) {
        try {
            for (const fs::path& file :
                 path_exists(folder) ? find_level_files(folder) : std::vector<fs::path>()) {
                if (!budget.is_cancelled()) all.tests.push_back(Playtest::run(file, level, &all.heat));
            }
        } catch (const FileError& failure) {
            all.tests.push_back({folder, failure.what(), true});
        }
    }
    std::stable_partition(all.tests.begin(), all.tests.end(),
                          [](const Playtest& test) { return !test.is_ok(); });
    return all;
}

}  // namespace

void Critic::review(const Session& edit, StepId step, const std::vector<fs::path>& plays) {
    rest();
    edit_ = &edit;
    step_ = step;
    const auto level = std::make_shared<const AnyLevel>(edit.level(step));
    judge_.start([this, level](const Budget& budget, const Worker::HandBack& hand_back) {
        hand_back([this, verdict = level->judge(budget)] {
            verdict_ = verdict;
            standings_[step_] = verdict.standing();
        });
        if (const std::optional<Findings> found = simulate(*level, budget))
            hand_back([this, found] { findings_ = found; });
    });
    tester_.start([this, level, plays](const Budget& budget, const Worker::HandBack& hand_back) {
        hand_back([this, all = run_plays(plays, *level, budget)] { playtests_ = all; });
    });
}

void Critic::rest() {
    for (Worker* worker : {&judge_, &tester_, &historian_}) worker->cancel();
    being_judged_.reset();
    verdict_.reset();
    findings_.reset();
    playtests_.reset();
}

void Critic::want(StepId first, StepId last) {
    wanted_ = {first, last};
    judge_another_step();
}

void Critic::collect() {
    for (Worker* worker : {&judge_, &tester_, &historian_}) worker->collect();
    judge_another_step();
}

std::optional<Standing> Critic::standing_of(StepId step) const {
    const auto known = standings_.find(step);
    return known == standings_.end() ? std::nullopt : std::optional(known->second);
}

Critic::Trail Critic::look_back() const {
    constexpr int farthest = 2000;
    const Standing now = verdict_ ? verdict_->standing() : Standing::Winnable;
    if (now != Standing::Unwinnable && now != Standing::Ambiguous) return {};
    StepId step = step_;
    for (int passed = 0; step != 0 && passed < farthest; ++passed) {
        const StepId parent = edit_->tree().parent(step);
        const std::optional<Standing> before = standing_of(parent);
        if (!before) return {.unknown = parent};
        if (*before < now && *before != Standing::Undecided) return {.culprit = step};
        step = parent;
    }
    return {};
}

/// Only once the verdict is in, so that it has the machine to itself.
void Critic::judge_another_step() {
    if (!verdict_ || being_judged_) return;
    being_judged_ = look_back().unknown;
    for (StepId end = std::min(wanted_.second, edit_->tree().steps()) + 1;
         !being_judged_ && end > wanted_.first; --end) {
        if (!standings_.contains(end - 1)) being_judged_ = end - 1;
    }
    if (!being_judged_) return;
    historian_.start([this, step = *being_judged_, level = edit_->level(*being_judged_)](
                         const Budget& budget, const Worker::HandBack& hand_back) {
        hand_back([this, step, standing = level.judge(budget).standing()] {
            standings_[step] = standing;
            being_judged_.reset();
        });
    });
}

}  // namespace ludolog
