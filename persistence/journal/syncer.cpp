#include "persistence/journal/syncer.hpp"

#include <chrono>

namespace ludolog {

Syncer::Syncer(std::function<bool()> sync, std::function<void()> on_failure)
    : sync_(std::move(sync)), on_failure_(std::move(on_failure)), thread_([this] { run(); }) {}

Syncer::~Syncer() {
    {
        const std::lock_guard lock(waiting_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Syncer::note_write() {
    if (written_.exchange(true)) return;
    const std::lock_guard lock(waiting_);
    wake_.notify_one();
}

void Syncer::sync_now() {
    const std::lock_guard lock(syncing_);
    if (written_.exchange(false) && !failed_ && !sync_()) failed_ = true;
}

void Syncer::run() {
    while (!failed_) {
        {
            std::unique_lock lock(waiting_);
            wake_.wait(lock, [this] { return stopping_ || written_; });
            if (wake_.wait_for(lock, std::chrono::seconds(1), [this] { return stopping_; })) return;
        }
        sync_now();
    }
    on_failure_();
}

}  // namespace ludolog
