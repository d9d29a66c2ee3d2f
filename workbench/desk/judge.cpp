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
    cancelled_ = true;
    wake_.notify_one();
}

std::optional<Verdict> Judge::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(verdict_, std::nullopt);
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
    }
}

}  // namespace ludolog::workbench
