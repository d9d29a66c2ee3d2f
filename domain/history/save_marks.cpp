#include "domain/history/save_marks.hpp"

namespace ludolog {

std::optional<StepId> step_marked_by(const StepTree& tree, std::size_t record) {
    if (tree.records()[record].kind != Record::Kind::Name) return std::nullopt;
    const auto& [step, text] = tree.naming_at(record);
    return text == save_mark ? std::optional(step) : std::nullopt;
}

std::vector<StepId> saved_steps(const StepTree& tree) {
    std::vector<StepId> steps;
    for (std::size_t record = 0; record < tree.records().size(); ++record) {
        if (const std::optional<StepId> step = step_marked_by(tree, record)) steps.push_back(*step);
    }
    return steps;
}

std::optional<StepId> saved_step_to_offer(const StepTree& tree) {
    const std::vector<StepId> steps = saved_steps(tree);
    return steps.empty() || steps.back() == tree.head() ? std::nullopt : std::optional(steps.back());
}

}  // namespace ludolog
