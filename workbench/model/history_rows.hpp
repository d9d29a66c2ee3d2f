#pragma once

#include <functional>
#include <set>

#include "domain/history/step_tree.hpp"

namespace ludolog::workbench {

/// The rows in which a history is listed. Each step has its own, except that steps which only let time pass
/// share one for as long as nothing else happens: no other step, no branch and no name.
class HistoryRows {
public:
    /// Takes in the records made since the last call, which must be of the same history.
    void update(const StepTree& tree, const std::function<bool(StepId)>& passes_time);

    std::size_t count() const { return firsts_.size(); }
    std::size_t row_of(StepId step) const;
    StepId first_of(std::size_t row) const { return firsts_[row]; }
    StepId last_of(std::size_t row) const { return row + 1 < count() ? firsts_[row + 1] - 1 : last_step_; }
    bool was_saved_at(StepId step) const { return saved_.contains(step); }

private:
    void start_row_at(StepId step);

    std::vector<StepId> firsts_{0};
    std::set<StepId> saved_;
    StepId last_step_ = 0;
    std::size_t records_seen_ = 0;
};

}  // namespace ludolog::workbench
