#pragma once

#include <optional>

#include "domain/core/command_table.hpp"

namespace ludolog {

/// The capability of an editor's view in which the designer can try out a solution.
class TrialPlay {
public:
    /// The commands that play it on the level that is shown, if it wins there.
    virtual std::optional<Commands> winning_trial() const = 0;

protected:
    ~TrialPlay() = default;
};

}  // namespace ludolog
