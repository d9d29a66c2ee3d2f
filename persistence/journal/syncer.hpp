#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace ludolog {

/// Syncs one file within about a second of each write, on a thread of its own that sleeps while
/// nothing is written. After one failure it never syncs again: the kernel may have dropped the
/// pages, and would report success the second time.
class Syncer {
public:
    /// `sync` says whether it succeeded. `on_failure` is called on the thread.
    Syncer(std::function<bool()> sync, std::function<void()> on_failure);
    Syncer(const Syncer&) = delete;
    Syncer& operator=(const Syncer&) = delete;
    ~Syncer();

    void note_write();
    /// Waits for the disk.
    void sync_now();
    bool has_failed() const { return failed_; }

private:
    void run();

    std::function<bool()> sync_;
    std::function<void()> on_failure_;
    std::atomic<bool> written_ = false;
    std::atomic<bool> failed_ = false;
    /// Held during a sync, which only one of two callers would otherwise see fail.
    std::mutex syncing_;
    std::mutex waiting_;
    std::condition_variable wake_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace ludolog
