#pragma once

// Where a play stood when it was saved. The journal goes on after that, so its end is not what was saved.

#include "domain/history/step_tree.hpp"

namespace ludolog {

/// A naming with this text marks its step, and leaves the step's name as it is. It is stored, and so is
/// never translated.
constexpr std::string_view save_mark = "(ludolog saved)";

/// The step that the record with that index marks, if it is a mark.
std::optional<StepId> step_marked_by(const StepTree& tree, std::size_t record);
/// In the order of the saves.
std::vector<StepId> saved_steps(const StepTree& tree);
/// That of the last save, unless the head is there.
std::optional<StepId> saved_step_to_offer(const StepTree& tree);

}  // namespace ludolog
