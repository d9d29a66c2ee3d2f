#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

#include "cli/command.hpp"

namespace ludolog::cli {

/// A command's `--jobs`.
class Jobs {
public:
    void declare(Syntax& syntax) {
        syntax.number("--jobs", asked_, 1, "How many threads to use (default: one for each core)");
    }

    /// The default is the cores that this process may use, which in a container can be fewer than the machine
    /// has.
    std::size_t count() const {
        if (asked_) return *asked_;
        cpu_set_t cores;
        return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores))
                                                                 : 1;
    }

private:
    std::optional<std::uint64_t> asked_;
};

/// Runs tasks on several threads, this one among them, and hands their results on in the order of the tasks,
/// one at a time. The threads stay only a little ahead, which bounds memory.
template <class Result>
class OrderedWork {
public:
    using Task = std::function<void(std::vector<Result>&)>;

    /// `next_task` gives an empty task at the end. It too is called by one thread at a time.
    OrderedWork(std::function<Task()> next_task, std::function<void(Result&&)> consume)
        : next_task_(std::move(next_task)), consume_(std::move(consume)) {}

    /// Throws what a task or `consume` threw first, after the results before it.
    void run(std::size_t jobs) {
        jobs_ = std::clamp<std::size_t>(jobs, 1, 256);
        {
            std::vector<std::jthread> helpers;
            for (std::size_t job = 1; job < jobs_; ++job) helpers.emplace_back([this] { work(); });
            work();
        }
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    struct Batch {
        std::vector<Result> results;
        std::exception_ptr failure;
    };

    void work() {
        for (;;) {
            Batch batch;
            std::size_t number = 0;
            try {
                const Task task = take_task(number);
                if (!task) return;
                task(batch.results);
            } catch (...) {
                batch.failure = std::current_exception();
            }
            hand_in(number, std::move(batch));
        }
    }

    Task take_task(std::size_t& number) {
        const std::lock_guard taking(source_mutex_);
        {
            std::unique_lock lock(mutex_);
            consumed_more_.wait(lock, [this] { return failure_ || taken_ < consumed_ + 8 * jobs_; });
            if (failure_) return {};
        }
        number = taken_++;
        Task task = next_task_();
        if (!task) --taken_;
        return task;
    }

    /// Whoever finishes the batch that is due consumes it, and all that wait behind it.
    void hand_in(std::size_t number, Batch batch) {
        std::unique_lock lock(mutex_);
        finished_.emplace(number, std::move(batch));
        while (!failure_ && finished_.contains(consumed_)) {
            Batch due = std::move(finished_.extract(consumed_).mapped());
            lock.unlock();
            try {
                for (Result& result : due.results) consume_(std::move(result));
            } catch (...) {
                due.failure = std::current_exception();
            }
            lock.lock();
            failure_ = due.failure;
            ++consumed_;
            consumed_more_.notify_all();
        }
    }

    std::function<Task()> next_task_;
    std::function<void(Result&&)> consume_;
    std::size_t jobs_ = 1;
    std::mutex source_mutex_;
    std::size_t taken_ = 0;
    std::mutex mutex_;
    std::condition_variable consumed_more_;
    std::size_t consumed_ = 0;
    std::map<std::size_t, Batch> finished_;
    std::exception_ptr failure_;
};

/// Few enough for an even spread, and enough to make a task worth its locks.
inline std::size_t batch_size(std::size_t count, std::size_t jobs) {
    return std::clamp<std::size_t>(count / 64 / std::min<std::size_t>(jobs, 256), 1, 64);
}

/// `consume(produce(0))` to `consume(produce(count - 1))`.
void for_each_in_order(std::size_t count, std::size_t jobs, const auto& produce, const auto& consume) {
    using Result = decltype(produce(std::size_t{}));
    std::size_t next = 0;
    const auto next_task = [&]() -> typename OrderedWork<Result>::Task {
        if (next == count) return {};
        const std::size_t first = next;
        next += std::min(count - next, batch_size(count, jobs));
        return [&produce, first, end = next](std::vector<Result>& results) {
            for (std::size_t index = first; index < end; ++index) results.push_back(produce(index));
        };
    };
    OrderedWork<Result>(next_task, consume).run(std::min(jobs, count));
}

}  // namespace ludolog::cli
