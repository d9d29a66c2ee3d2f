#include "workbench/model/saved_step_offer.hpp"

#include "domain/history/save_marks.hpp"
#include "workbench/model/open_document.hpp"

namespace ludolog::workbench {

void SavedStepOffer::make() {
    step_ = saved_step_to_offer(tab_.session().tree());
    if (!step_) return;
    // A game that runs by itself would play on at once.
    tab_.hold_still();
    session_number_ = tab_.session_number();
    records_ = tab_.session().tree().records().size();
    tab_.notify();
}

std::optional<StepId> SavedStepOffer::step() const {
    const bool stands =
        session_number_ == tab_.session_number() && records_ == tab_.session().tree().records().size();
    return stands ? step_ : std::nullopt;
}

void SavedStepOffer::accept() {
    const std::optional<StepId> offered = step();
    step_.reset();
    if (offered) tab_.go_to(*offered);
}

void SavedStepOffer::decline() {
    step_.reset();
    tab_.notify();
}

}  // namespace ludolog::workbench
