#include "workbench/desk/judge.hpp"

namespace ludolog::workbench {

Judge::Judge(std::function<void()> on_ready) : on_ready_(std::move(on_ready)), thread_([this] { run(); }) {}

Judge::~Judge() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        cancelled_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Judge::request(AnyLevel level) {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(level);
    verdict_.reset();
    findings_.reset();
    cancelled_ = true;
    wake_.notify_one();
}

std::optional<Verdict> Judge::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(verdict_, std::nullopt);
}

std::optional<Findings> Judge::take_findings() {
    const std::lock_guard lock(mutex_);
    return std::exchange(findings_, std::nullopt);
}

/// The games of `ludolog simulate`, so that the two agree. A level whose games are slow gets fewer.
std::optional<Findings> Judge::simulate(const AnyLevel& level) const {
    constexpr std::int64_t batch = 4;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    const Result<std::unique_ptr<Simulation>> simulation = level.game().simulate({level});
    if (!simulation) return std::nullopt;
    Tally tally;
    for (std::int64_t first = 0; first < Simulation::usual_games; first += batch) {
        if (cancelled_) return std::nullopt;
        add_to(tally, (*simulation)->play(first, batch));
        if (std::chrono::steady_clock::now() > enough) break;
    }
    return (*simulation)->findings(tally);
}

void Judge::run() {
    std::unique_lock lock(mutex_);
    for (;;) {
        wake_.wait(lock, [this] { return stopping_ || waiting_; });
        const std::optional<AnyLevel> level = std::exchange(waiting_, std::nullopt);
        if (stopping_ || !level) return;
        cancelled_ = false;
        lock.unlock();
        Verdict verdict = level->judge({.cancelled = &cancelled_});
        lock.lock();
        if (cancelled_) continue;
        verdict_ = std::move(verdict);
        on_ready_();
        lock.unlock();
        std::optional<Findings> findings = simulate(*level);
        lock.lock();
        if (cancelled_ || !findings) continue;
        findings_ = std::move(findings);
        on_ready_();
    }
}

}  // namespace ludolog::workbench
