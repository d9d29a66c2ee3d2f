#pragma once

#include <map>
#include <vector>

#include "domain/history/lanes.hpp"
#include "workbench/model/history_rows.hpp"
#include "workbench/model/tab_history.hpp"

namespace ludolog::workbench {

/// A history's rows and lanes, without the branches that are folded away. A folded branch keeps its first
/// row, and opens again when one of its steps is shown.
class HistoryOutline {
public:
    /// Takes in what has happened since the last call, which must be of the same history.
    void update(const TabHistory& history);

    std::size_t count() const { return folds_.empty() ? rows_.count() : visible_.size(); }
    /// That of its fold, if it is folded away.
    std::size_t row_of(StepId step) const;
    StepId first_of(std::size_t row) const { return rows_.first_of(folds_.empty() ? row : visible_[row]); }
    StepId last_of(std::size_t row) const { return rows_.last_of(folds_.empty() ? row : visible_[row]); }
    bool was_saved_at(StepId step) const { return rows_.was_saved_at(step); }
    const Lanes& lanes() const { return lanes_; }

    bool has_folds() const { return !folds_.empty(); }
    /// How many steps are folded away behind this one, if it starts a folded branch.
    std::optional<std::size_t> folded_behind(StepId step) const;
    /// The branch that a step is on, from where it leaves the way to the head.
    void fold(const StepTree& tree, StepId step);
    void fold_all(const StepTree& tree);
    void unfold(StepId step);
    void unfold_all();

private:
    StepId fold_of(StepId step) const { return step < fold_of_.size() ? fold_of_[step] : 0; }
    void hide_folded(const StepTree& tree);

    HistoryRows rows_;
    Lanes lanes_;
    /// By its first step, how many more each folded branch has.
    std::map<StepId, std::size_t> folds_;
    bool have_folds_changed_ = false;
    /// For each step that is folded away, the first of its branch. Otherwise 0.
    std::vector<StepId> fold_of_;
    std::vector<std::size_t> visible_;
    std::size_t rows_listed_ = 0;
};

}  // namespace ludolog::workbench
