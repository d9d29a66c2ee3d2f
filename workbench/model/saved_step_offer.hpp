#pragma once

#include "domain/game/session.hpp"

namespace ludolog::workbench {

class OpenDocument;

/// A game opens at its latest step. If it was saved at another, that is offered until the player has chosen,
/// or has played on.
class SavedStepOffer {
public:
    explicit SavedStepOffer(OpenDocument& tab) : tab_(tab) {}

    /// For when its file is opened, also if that was open already.
    void make();
    /// Empty while nothing is offered.
    std::optional<StepId> step() const;
    void accept();
    void decline();

private:
    OpenDocument& tab_;
    std::optional<StepId> step_;
    int session_number_ = 0;
    std::size_t records_ = 0;
};

}  // namespace ludolog::workbench
