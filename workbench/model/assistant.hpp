#pragma once

#include "domain/design/suggestions/suggest.hpp"
#include "domain/game/capabilities.hpp"
#include "workbench/model/worker.hpp"

namespace ludolog::workbench {

/// What is worked out about an edited level only on request, in the background: suggestions, and the moves
/// that lead into a dead end.
class Assistant {
public:
    /// `on_change` is called whenever there is something else to show.
    Assistant(EventLoop& loop, std::function<void()> on_change)
        : on_change_(std::move(on_change)), suggestion_worker_(loop), dead_end_worker_(loop) {}

    /// Drops what it knows of the last level. There is none during a play. `earlier_win` may help a search.
    void turn_to(std::optional<AnyLevel> level, Commands earlier_win);

    /// Asking again for the same goal tries other edits first.
    void ask(Goal goal);
    /// Keeps what has been found.
    void stop();
    /// The last that was asked for on this level.
    std::optional<Goal> goal() const { return goal_; }
    /// Rises with each `ask`.
    int times_asked() const { return times_asked_; }
    bool is_searching() const { return is_searching_; }
    const Suggestions& suggestions() const { return suggestions_; }
    /// Why a search has ended without any.
    const std::string& refusal() const { return refusal_; }

    const std::vector<Cell>& locked() const { return locked_; }
    /// These two start the search again, if there has been one.
    void lock(const std::vector<Cell>& cells);
    void unlock_all();

    bool shows_dead_ends() const { return shows_dead_ends_; }
    void show_dead_ends(bool shows);
    /// Those that have been found so far.
    const std::vector<Choice>& dead_ends() const { return dead_ends_; }
    bool is_finding_dead_ends() const { return is_finding_dead_ends_; }

private:
    void search();
    void look_for_dead_ends();

    std::function<void()> on_change_;
    std::optional<AnyLevel> level_;
    Commands earlier_win_;
    std::optional<Goal> goal_;
    Seed seed_ = 0;
    int times_asked_ = 0;
    bool is_searching_ = false;
    Suggestions suggestions_;
    std::string refusal_;
    std::vector<Cell> locked_;
    bool shows_dead_ends_ = false;
    bool is_finding_dead_ends_ = false;
    std::vector<Choice> dead_ends_;
    Worker suggestion_worker_;
    Worker dead_end_worker_;
};

}  // namespace ludolog::workbench
