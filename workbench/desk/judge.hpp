#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "domain/core/game.hpp"

namespace ludolog::workbench {

/// Judges levels on a thread of its own, and then has bots play them. A new request cancels the one before,
/// whose verdict is then never given out.
class Judge {
public:
    /// `on_ready` is called on that thread.
    explicit Judge(std::function<void()> on_ready);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    ~Judge();

    void request(AnyLevel level);
    /// The verdict on the latest request, once.
    std::optional<Verdict> take();
    std::optional<Findings> take_findings();

private:
    void run();
    std::optional<Findings> simulate(const AnyLevel& level) const;

    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<AnyLevel> waiting_;
    std::optional<Verdict> verdict_;
    std::optional<Findings> findings_;
    std::atomic<bool> cancelled_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace ludolog::workbench
