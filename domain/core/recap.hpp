#pragma once

#include <string>

#include "domain/core/step_tree.hpp"

namespace ludolog {

/// How a play has got to its head, for its result.
struct Recap {
    explicit Recap(const StepTree& tree);

    /// On its branch, hints aside.
    std::uint32_t moves = 0;
    /// From the first move on. A break counts for five minutes at most.
    Millis time = 0;
    bool used_undo = false;
    /// On any branch.
    bool used_hints = false;

    /// "1:05 · with undo · no hints".
    std::string text(bool game_has_hints) const;
};

}  // namespace ludolog
