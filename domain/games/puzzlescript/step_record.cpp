#include "domain/games/puzzlescript/step_record.hpp"

#include <utility>

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {
namespace {

template <class Firing>
Firing& firing_of(std::vector<Firing>& all, int line) {
    const auto found =
        std::find_if(all.rbegin(), all.rend(), [&](const Firing& each) { return each.line == line; });
    return found == all.rend() ? all.emplace_back(Firing{line}) : *found;
}

}  // namespace

StepRecord::StepRecord(const Situation& situation) {
    situation.show_to(*this);
    if (!frames_.empty() && frames_.back() == situation.cells()) frames_.pop_back();
    const std::vector<std::string_view> lines = split(situation.script().text, '\n');
    for (const Firing& firing : kept_) {
        FiredRule& rule = rules_.emplace_back(
            FiredRule{firing.line, std::string(trimmed(lines.at(static_cast<std::size_t>(firing.line - 1)))),
                      firing.times, cancelled_.contains(firing.line)});
        for (const std::uint32_t cell : firing.cells) rule.cells.push_back(situation.cells().cell_at(cell));
    }
}

void StepRecord::on_rule(const Rule& rule, std::span<const std::uint32_t> cells) {
    Firing& firing = firing_of(pending_, rule.line);
    ++firing.times;
    firing.cells.insert(cells.begin(), cells.end());
}

void StepRecord::on_turn(const Turn& turn) {
    constexpr std::size_t most_words = std::size_t{1} << 21U;
    if (turn.has_changed && (frames_.size() + 1) * turn.cells.masks.size() <= most_words)
        frames_.push_back(turn.cells);
    for (Firing& each : std::exchange(pending_, {})) {
        Firing& firing = firing_of(kept_, each.line);
        if (turn.was_cancelled && firing.times == 0) cancelled_.insert(each.line);
        firing.times += each.times;
        firing.cells.merge(each.cells);
    }
}

}  // namespace ludolog::puzzlescript
