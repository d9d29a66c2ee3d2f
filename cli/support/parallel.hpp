#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

namespace ludolog::cli {

/// The cores that this process may use, which in a container can be fewer than the machine has.
inline std::size_t usable_cores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores))
                                                             : 1;
}

/// Works `produce(0)` to `produce(count - 1)` out on several threads, and hands the results to
/// `consume` on this one, in order. The threads stay only a little ahead, which bounds memory.
template <class Produce>
class OrderedWork {
public:
    OrderedWork(std::size_t count, std::size_t jobs, const Produce& produce)
        : count_(count),
          jobs_(std::clamp<std::size_t>(std::min(jobs, count), 1, 256)),
          batch_size_(std::clamp<std::size_t>(count / (jobs_ * 16), 1, 64)),
          produce_(produce) {}
    OrderedWork(const OrderedWork&) = delete;
    OrderedWork& operator=(const OrderedWork&) = delete;

    ~OrderedWork() {
        {
            const std::lock_guard lock(mutex_);
            next_ = count_;
        }
        changed_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    void consume_all(const auto& consume) {
        if (jobs_ == 1) {
            for (std::size_t index = 0; index < count_; ++index) consume(produce_(index));
            return;
        }
        for (std::size_t job = 0; job < jobs_; ++job) threads_.emplace_back([this] { work(); });
        for (std::size_t first = 0; first < count_; first += batch_size_) {
            Batch batch = take(first);
            for (auto& result : batch.results) consume(std::move(result));
            if (batch.failure) std::rethrow_exception(batch.failure);
        }
    }

private:
    struct Batch {
        std::vector<std::invoke_result_t<Produce, std::size_t>> results;
        std::exception_ptr failure;
    };

    Batch take(std::size_t first) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return finished_.contains(first); });
        consumed_ = first + batch_size_;
        changed_.notify_all();
        return std::move(finished_.extract(first).mapped());
    }

    void work() {
        std::unique_lock lock(mutex_);
        for (;;) {
            changed_.wait(lock,
                          [this] { return next_ >= count_ || next_ < consumed_ + 4 * jobs_ * batch_size_; });
            if (next_ >= count_) return;
            const std::size_t first = next_;
            next_ += batch_size_;
            lock.unlock();
            Batch batch;
            try {
                for (std::size_t index = first; index < std::min(count_, first + batch_size_); ++index) {
                    batch.results.push_back(produce_(index));
                }
            } catch (...) {
                batch.failure = std::current_exception();
            }
            lock.lock();
            finished_.emplace(first, std::move(batch));
            changed_.notify_all();
        }
    }

    std::size_t count_;
    std::size_t jobs_;
    std::size_t batch_size_;
    const Produce& produce_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t next_ = 0;
    std::size_t consumed_ = 0;
    std::map<std::size_t, Batch> finished_;
    std::vector<std::thread> threads_;
};

void for_each_in_order(std::size_t count, std::size_t jobs, const auto& produce, const auto& consume) {
    OrderedWork(count, jobs, produce).consume_all(consume);
}

}  // namespace ludolog::cli
