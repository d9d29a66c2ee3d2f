#include "domain/games/magnets/tweak_list.hpp"

#include "domain/core/text.hpp"

namespace ludolog::magnets {

void TweakList::put(const std::vector<Cell>& cells, Block block, int promise) {
    const std::string command = block == Block::Empty
                                    ? fmt::format("erase {}", as_words(cells))
                                    : fmt::format("put {} {}", as_words(cells), name_of(block));
    tweaks_.emplace_back(promise, Tweak{{command}, static_cast<int>(cells.size())});
}

void TweakList::set_supply(const Counts& supply, int promise) {
    Tweak tweak{{}, 0};
    for (const Magnet magnet : all_magnets) {
        const int change = std::abs(supply[magnet] - level_.supply.value()[magnet]);
        if (change > 0) tweak.commands.push_back(fmt::format("set {} {}", name_of(magnet), supply[magnet]));
        tweak.size += change;
    }
    if (tweak.size > 0) tweaks_.emplace_back(promise, std::move(tweak));
}

std::vector<Tweak> TweakList::in_order(Random& random) {
    random.shuffle(tweaks_);
    std::stable_sort(tweaks_.begin(), tweaks_.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<Tweak> all;
    all.reserve(tweaks_.size());
    for (auto& [promise, tweak] : std::exchange(tweaks_, {})) all.push_back(std::move(tweak));
    return all;
}

}  // namespace ludolog::magnets
