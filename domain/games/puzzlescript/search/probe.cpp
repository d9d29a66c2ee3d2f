#include "domain/games/puzzlescript/search/probe.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {

Probe::Probe(const Reduction& game)
    : game_(&game),
      engine_(game.program, game.start.cells.width, game.start.cells.height),
      kind_bits_(
          32U - static_cast<std::uint32_t>(std::countl_zero(static_cast<std::uint32_t>(game.kinds.size())))) {
    engine_.load(game.start);
}

void Probe::set_up(Atoms position) {
    const auto toggle = [&](Atom atom) {
        engine_.board().toggle(cell_of(atom), kind_of(atom).object);
        work_ += 4;
    };
    auto old = position_.begin();
    for (const Atom atom : position) {
        while (old != position_.end() && *old < atom) toggle(*old++);
        if (old != position_.end() && *old == atom) {
            ++old;
        } else {
            toggle(atom);
        }
    }
    while (old != position_.end()) toggle(*old++);
    position_.assign(position.begin(), position.end());
    work_ += 10 + std::ssize(position);
}

const StepResult& Probe::try_move(Input input) {
    const StepResult& step = engine_.step(input);
    list_changes();
    work_ += step.work + 20 + 4 * std::ssize(changes_);
    return step;
}

bool Probe::has_changed_the_world() const {
    return std::any_of(changes_.begin(), changes_.end(), [&](Atom atom) { return !kind_of(atom).is_player; });
}

std::vector<Atom>& Probe::switched(Atoms atoms) {
    switched_.resize(position_.size() + atoms.size());
    switched_.erase(std::set_symmetric_difference(position_.begin(), position_.end(), atoms.begin(),
                                                  atoms.end(), switched_.begin()),
                    switched_.end());
    work_ += 20 + std::ssize(switched_);
    return switched_;
}

void Probe::list_changes() {
    changes_.clear();
    const Cells& cells = engine_.cells();
    for (const ChangeLog::Entry& entry : engine_.board().step_log().entries()) {
        const std::uint32_t cell = cells.words == 1 ? entry.index : entry.index / cells.words;
        const std::uint32_t first_object = (entry.index - cell * cells.words) * word_bits;
        for_each_bit(entry.before ^ cells.masks[entry.index], [&](std::uint32_t bit) {
            if (const std::uint32_t kind = game_->kind_of[first_object + bit]; kind != Reduction::no_kind)
                changes_.push_back(atom_of(cell, kind));
        });
    }
    std::sort(changes_.begin(), changes_.end());
    // An atom is there twice if one object has taken the place of another of its kind.
    std::size_t kept = 0;
    for (const Atom atom : changes_) {
        if (kept > 0 && changes_[kept - 1] == atom) {
            --kept;
        } else {
            changes_[kept++] = atom;
        }
    }
    changes_.resize(kept);
}

}  // namespace ludolog::puzzlescript
