#include "domain/games/puzzlescript/search/state_space.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {

StateSpace::StateSpace(const Reduction& game, Inputs inputs)
    : probe_(game), inputs_(std::move(inputs)), has_extras_(!game.is_all_on_the_board()) {
    find_or_add({});
}

std::size_t StateSpace::bytes() const {
    constexpr std::size_t bytes_of_an_entry = 200;
    return table_.bytes() + arrivals_.size() * sizeof(Arrival) + successors_.size() * sizeof(PositionId) +
           chances_.size() * sizeof(Chance) +
           extras_.size() * (2 * probe_.board().cells().masks.size() * sizeof(Word) + bytes_of_an_entry);
}

PositionId StateSpace::after(PositionId id, Input input) const {
    const auto index =
        static_cast<std::size_t>(std::find(inputs_.begin(), inputs_.end(), input) - inputs_.begin());
    return index < inputs_.size() ? successors(id)[index] : refusal;
}

Inputs StateSpace::way_through(Arrival last) const {
    Inputs inputs{last.input};
    for (PositionId id = last.from; id != start; id = arrivals_[id].from)
        inputs.push_back(arrivals_[id].input);
    std::reverse(inputs.begin(), inputs.end());
    return inputs;
}

PositionId StateSpace::try_move(PositionId from, Input input) {
    if (has_extras_) load_extras(from);
    const StepResult& step = probe_.try_move(input);
    has_drawn_ = has_drawn_ || probe_.engine().chance().draws() != probe_.game().start.chance.draws();
    if (step.breaks_ban) return from;
    if (step.runaway || step.is_won) {
        std::optional<Inputs>& first = step.runaway ? first_refusal_ : first_win_;
        if (!first) first = way_through({from, input});
        return step.runaway ? refusal : win;
    }
    if (probe_.changes().empty() && !has_extras_) return from;
    ++changes_;
    walks_ += probe_.changes().size() == 2 && !probe_.has_changed_the_world() ? 1 : 0;
    return find_or_add({from, input});
}

PositionId StateSpace::find_or_add(Arrival arrival) {
    std::vector<Atom>& position = probe_.switched(probe_.changes());
    if (has_extras_) position.push_back(find_extras(arrival.from));
    const PositionId id = table_.find_or_add(position);
    if (id < arrivals_.size()) return id;
    arrivals_.push_back(arrival);
    successors_.insert(successors_.end(), inputs_.size(), untried);
    if (probe_.game().program.has_chance) chances_.push_back(probe_.engine().chance());
    return id;
}

void StateSpace::load_extras(PositionId id) {
    Engine& engine = probe_.engine();
    const Extras& extras = extras_[table_[id].back()];
    if (engine.checkpoint() != extras.checkpoint) engine.checkpoint() = extras.checkpoint;
    engine.board().set_movements(extras.movements);
    if (probe_.game().program.has_chance) engine.chance() = chances_[id];
}

std::uint32_t StateSpace::find_extras(PositionId parent) {
    const std::shared_ptr<const Cells>& checkpoint = probe_.engine().checkpoint();
    probe_.board().copy_movements(movements_);
    if (size() > 0) {
        const std::uint32_t old = table_[parent].back();
        if (checkpoint == extras_[old].checkpoint && movements_ == extras_[old].movements) return old;
    }
    std::vector<Word> key = checkpoint->masks;
    for (const auto [slot, motions] : movements_) key.push_back(Word{slot} << 8U | motions);
    probe_.add_work(std::ssize(key));
    const auto [known, is_new] = extras_by_key_.emplace(std::move(key), extras_.size());
    if (is_new) extras_.push_back({checkpoint, movements_});
    return known->second;
}

}  // namespace ludolog::puzzlescript
