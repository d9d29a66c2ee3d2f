#include "workbench/model/history_rows.hpp"

#include <algorithm>

#include "domain/history/save_marks.hpp"

namespace ludolog::workbench {

void HistoryRows::update(const StepTree& tree, const std::function<bool(StepId)>& passes_time) {
    for (; records_seen_ < tree.records().size(); ++records_seen_) {
        const Record& record = tree.records()[records_seen_];
        if (const std::optional<StepId> saved = step_marked_by(tree, records_seen_)) saved_.insert(*saved);
        if (record.kind == Record::Kind::Name) {
            start_row_at(tree.naming_at(records_seen_).step);
            start_row_at(tree.naming_at(records_seen_).step + 1);
        }
        if (record.kind != Record::Kind::Step) continue;
        const StepId step = last_step_ = record.step;
        const StepId parent = tree.parent(step);
        const bool runs_on = parent == step - 1 && passes_time(step) && passes_time(parent) &&
                             tree.name_of(parent).empty() && !was_saved_at(parent);
        if (runs_on) continue;
        firsts_.push_back(step);
        if (parent != step - 1) start_row_at(parent + 1);
    }
}

std::size_t HistoryRows::row_of(StepId step) const {
    return static_cast<std::size_t>(std::upper_bound(firsts_.begin(), firsts_.end(), step) -
                                    firsts_.begin()) -
           1;
}

void HistoryRows::start_row_at(StepId step) {
    const auto place = std::lower_bound(firsts_.begin(), firsts_.end(), step);
    if (step <= last_step_ && (place == firsts_.end() || *place != step)) firsts_.insert(place, step);
}

}  // namespace ludolog::workbench
