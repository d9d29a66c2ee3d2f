#pragma once

#include <condition_variable>
#include <mutex>

#include "workbench/camera/feed.hpp"
#include "workbench/camera/tracker.hpp"

namespace ludolog::camera {

/// Runs a tracker on a feed, on a thread of its own. No frame is kept beyond the latest report.
class Watcher {
public:
    /// `on_report` is called on that thread, when there is a report to take.
    Watcher(Opener open, Tracker tracker, const Shades& shades, std::function<void()> on_report);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    /// As `Tracker::start`. No report from before it is given out.
    void start(RealBoard board);
    /// What the projector shows from now on: the level, or null for anything else.
    void show(std::shared_ptr<const Scene> level);
    void set_shades(const Shades& shades);

    /// The latest report, once.
    std::optional<Report> take();

private:
    void run();
    /// Nothing while it is too early to say that no frame comes.
    std::optional<Result<Image>> next_frame();

    Feed feed_;
    Tracker tracker_;
    std::function<void()> on_report_;
    Millis silence_ = 0;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<RealBoard> start_;
    std::shared_ptr<const Scene> level_;
    Shades shades_;
    std::optional<Report> report_;
    bool is_stopping_ = false;
    std::thread thread_;
};

}  // namespace ludolog::camera
