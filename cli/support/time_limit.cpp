#include "cli/support/time_limit.hpp"

#include <charconv>
#include <future>

#include <pthread.h>

#include "domain/core/text.hpp"

namespace ludolog::cli {
namespace {

double seconds_on(clockid_t clock) {
    timespec time{};
    ::clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Raises a flag once the thread that made it has worked for so long.
class CpuDeadline {
public:
    explicit CpuDeadline(double seconds) {
        clockid_t clock{};
        ::pthread_getcpuclockid(::pthread_self(), &clock);
        watcher_ = std::thread([this, clock, end = seconds_on(clock) + seconds, done = done_.get_future()] {
            // A thread cannot work for longer than the time that passes.
            while (seconds_on(clock) < end) {
                const double left = end - seconds_on(clock);
                if (done.wait_for(std::chrono::duration<double>(std::max(left, 0.001))) ==
                    std::future_status::ready)
                    return;
            }
            has_passed_ = true;
        });
    }
    CpuDeadline(const CpuDeadline&) = delete;
    CpuDeadline& operator=(const CpuDeadline&) = delete;
    ~CpuDeadline() {
        done_.set_value();
        watcher_.join();
    }

    const std::atomic<bool>& has_passed() const { return has_passed_; }

private:
    std::atomic<bool> has_passed_ = false;
    std::promise<void> done_;
    std::thread watcher_;
};

}  // namespace

void TimeLimit::declare(Syntax& syntax) {
    declare(syntax, tr("Search each level for this much CPU time, in place of the usual budget"));
}

void TimeLimit::declare(Syntax& syntax, const std::string& help) {
    syntax.option("--time-limit", "SECONDS", typed_, help);
}

void TimeLimit::check() {
    constexpr double longest = 1e6;
    const char* end = typed_.data() + typed_.size();
    const bool is_valid =
        std::from_chars(typed_.data(), end, seconds_).ptr == end && seconds_ > 0 && seconds_ <= longest;
    if (!typed_.empty() && !is_valid)
        throw ExitError(Exit::Misuse,
                        tr("--time-limit takes a number of seconds above 0, such as 2.5, not {word}.",
                           in_quotes(typed_)));
}

void TimeLimit::search(const std::function<bool(const Budget&)>& attempt) const {
    if (seconds_ == 0) {
        attempt({});
        return;
    }
    constexpr std::int64_t most_percent = 1'000'000;
    const CpuDeadline deadline(seconds_);
    Budget budget{.cancelled = &deadline.has_passed(), .is_timed = true};
    while (!attempt(budget) && !budget.is_cancelled() && budget.percent < most_percent) budget.percent *= 4;
}

}  // namespace ludolog::cli
