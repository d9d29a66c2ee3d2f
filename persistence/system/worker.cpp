#include "persistence/system/worker.hpp"

#include <utility>

#include <sys/resource.h>
#include <unistd.h>

namespace ludolog {

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        cancelled_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Worker::start(Job job) {
    if (job && !thread_.joinable()) thread_ = std::thread([this] { run(); });
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(job);
    handed_back_.clear();
    cancelled_ = true;
    wake_.notify_one();
}

void Worker::collect() {
    // One by one, since any of them may start the next job, and so cancel the rest.
    for (std::unique_lock lock(mutex_); !handed_back_.empty(); lock.lock()) {
        const std::function<void()> next = std::move(handed_back_.front());
        handed_back_.erase(handed_back_.begin());
        lock.unlock();
        next();
    }
}

void Worker::run() {
    constexpr int niceness = 10;
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), niceness);
    const HandBack hand_back = [this](std::function<void()> result) {
        const std::lock_guard lock(mutex_);
        if (cancelled_) return;
        handed_back_.push_back(std::move(result));
        on_ready_();
    };
    for (std::unique_lock lock(mutex_);; lock.lock()) {
        wake_.wait(lock, [this] { return stopping_ || waiting_; });
        if (stopping_) return;
        const Job job = std::exchange(waiting_, {});
        cancelled_ = false;
        lock.unlock();
        job({.cancelled = &cancelled_}, hand_back);
    }
}

}  // namespace ludolog
