#include "domain/games/puzzlescript/search/position_table.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::puzzlescript {

PositionId PositionTable::find_or_add(Atoms atoms) {
    std::uint64_t sum = 0;
    for (const Atom atom : atoms) sum = mixed(sum, atom);
    const auto hash = static_cast<std::uint32_t>(sum >> 32U);
    std::size_t place = hash & (slots_.size() - 1);
    for (; slots_[place].id != none; place = (place + 1) & (slots_.size() - 1)) {
        if (slots_[place].hash != hash) continue;
        const Atoms other = (*this)[slots_[place].id];
        if (std::equal(atoms.begin(), atoms.end(), other.begin(), other.end())) return slots_[place].id;
    }
    slots_[place] = {hash, size()};
    atoms_.insert(atoms_.end(), atoms.begin(), atoms.end());
    ends_.push_back(static_cast<std::uint32_t>(atoms_.size()));
    if (2 * std::size_t{size()} > slots_.size()) grow();
    return size() - 1;
}

void PositionTable::grow() {
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.id == none) continue;
        std::size_t place = slot.hash & (slots_.size() - 1);
        while (slots_[place].id != none) place = (place + 1) & (slots_.size() - 1);
        slots_[place] = slot;
    }
}

}  // namespace ludolog::puzzlescript
