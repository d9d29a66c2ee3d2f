#include "workbench/model/assistant.hpp"

#include "domain/design/dead_ends.hpp"

namespace ludolog::workbench {

void Assistant::turn_to(std::optional<AnyLevel> level, Commands earlier_win) {
    level_ = std::move(level);
    earlier_win_ = std::move(earlier_win);
    goal_.reset();
    search();
    look_for_dead_ends();
}

void Assistant::ask(Goal goal) {
    seed_ = goal == goal_ ? seed_ + 1 : 0;
    goal_ = goal;
    ++times_asked_;
    search();
    on_change_();
}

void Assistant::stop() {
    suggestion_worker_.cancel();
    is_searching_ = false;
    on_change_();
}

void Assistant::lock(const std::vector<Cell>& cells) {
    const auto comes_first = [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); };
    locked_.insert(locked_.end(), cells.begin(), cells.end());
    std::ranges::sort(locked_, comes_first);
    locked_.erase(std::unique(locked_.begin(), locked_.end()), locked_.end());
    search();
    on_change_();
}

void Assistant::unlock_all() {
    locked_.clear();
    search();
    on_change_();
}

void Assistant::show_dead_ends(bool shows) {
    shows_dead_ends_ = shows;
    look_for_dead_ends();
    on_change_();
}

void Assistant::search() {
    suggestions_.clear();
    refusal_.clear();
    is_searching_ = level_ && goal_;
    if (!level_ || !goal_) return suggestion_worker_.cancel();
    suggestion_worker_.start([this, level = *level_, win = earlier_win_,
                              request = SuggestionRequest{.goal = *goal_, .seed = seed_, .locked = locked_}](
                                 const Budget& budget, const HandBack& hand_back) mutable {
        request.budget = budget;
        request.budget.earlier_win = win;
        request.on_found = [&](const Suggestions& found) {
            hand_back([this, found] {
                suggestions_ = found;
                on_change_();
            });
        };
        const Result<Suggestions> all = suggest(level, request);
        hand_back([this, refusal = all ? "" : all.refusal().reason] {
            refusal_ = refusal;
            is_searching_ = false;
            on_change_();
        });
    });
}

void Assistant::look_for_dead_ends() {
    dead_ends_.clear();
    is_finding_dead_ends_ = level_ && shows_dead_ends_;
    if (!level_ || !shows_dead_ends_) return dead_end_worker_.cancel();
    dead_end_worker_.start(
        [this, level = *level_, win = earlier_win_](Budget budget, const HandBack& hand_back) {
            budget.earlier_win = win;
            find_dead_ends(level, budget, [&](const Choice& move) {
                hand_back([this, move] {
                    dead_ends_.push_back(move);
                    on_change_();
                });
            });
            hand_back([this] {
                is_finding_dead_ends_ = false;
                on_change_();
            });
        });
}

}  // namespace ludolog::workbench
