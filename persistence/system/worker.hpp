#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "domain/core/verdict.hpp"

namespace ludolog {

/// Does one job at a time on a thread that yields to its owner's. A new job cancels the one before, and
/// nothing that a cancelled job has handed back is ever run.
class Worker {
public:
    /// Takes something to run on the owner's thread, in `collect`.
    using HandBack = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const Budget& budget, const HandBack& hand_back)>;

    /// `on_ready` is called on the worker's thread, whenever there is something to collect.
    explicit Worker(std::function<void()> on_ready) : on_ready_(std::move(on_ready)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void start(Job job);
    void cancel() { start({}); }
    void collect();

private:
    void run();

    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Job waiting_;
    std::vector<std::function<void()>> handed_back_;
    std::atomic<bool> cancelled_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace ludolog
