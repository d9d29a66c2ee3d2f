#include "domain/history/step_tree.hpp"

#include "domain/history/save_marks.hpp"

namespace ludolog {

std::string_view StepTree::command(StepId step) const {
    const std::uint32_t begin = step == 0 ? 0 : nodes_[step - 1].command_end;
    return std::string_view(commands_).substr(begin, nodes_[step].command_end - begin);
}

std::optional<StepId> StepTree::redo_target() const {
    const StepId child = nodes_[head_].last_visited_child;
    return child == 0 ? std::nullopt : std::optional(child);
}

bool StepTree::leads_to_head(StepId step) const {
    return depth(step) <= depth(head_) && is_on_line(step);
}

std::vector<StepId> StepTree::path_to(StepId step) const {
    std::vector<StepId> path(depth(step));
    for (; step != 0; step = parent(step)) path[depth(step) - 1] = step;
    return path;
}

StepId StepTree::add(std::string_view command, Millis time) {
    const StepId step = steps() + 1;
    commands_ += command;
    nodes_[head_].last_visited_child = step;
    nodes_.push_back({head_, depth(head_) + 1, 0, static_cast<std::uint32_t>(commands_.size())});
    line_.resize(depth(step));
    line_.push_back(step);
    head_ = step;
    records_.push_back({time, step, Record::Kind::Step});
    return step;
}

void StepTree::move_head(StepId step, Millis time) {
    if (!is_on_line(step)) {
        line_.resize(depth(step) + 1);
        for (StepId at = step; !is_on_line(at); at = parent(at)) {
            line_[depth(at)] = at;
            nodes_[parent(at)].last_visited_child = at;
        }
    }
    head_ = step;
    records_.push_back({time, step, Record::Kind::Move});
}

void StepTree::name(StepId step, std::string_view text, Millis time) {
    namings_[records_.size()] = {step, std::string(text)};
    if (text != save_mark) latest_naming_[step] = records_.size();
    records_.push_back({time, head_, Record::Kind::Name});
}

std::string_view StepTree::name_of(StepId step) const {
    const auto latest = latest_naming_.find(step);
    return latest == latest_naming_.end() ? std::string_view() : namings_.at(latest->second).text;
}

std::vector<StepId> StepTree::named_steps() const {
    std::vector<StepId> steps;
    for (const auto& [step, record] : latest_naming_) {
        if (!name_of(step).empty()) steps.push_back(step);
    }
    return steps;
}

void StepTree::reserve(std::size_t records) {
    nodes_.reserve(records + 1);
    records_.reserve(records);
    line_.reserve(records + 1);
    constexpr std::size_t usual_command = 16;
    commands_.reserve(usual_command * records);
}

}  // namespace ludolog
