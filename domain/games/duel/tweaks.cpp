#include "domain/games/duel/tweaks.hpp"

#include <numeric>

#include "domain/games/duel/edit.hpp"

namespace ludolog::duel {
namespace {

void add_tweaks(std::vector<Tweak>& all, const Pile& pile, std::size_t index, int by) {
    const auto add = [&](std::string_view key, int value, int least, int most) {
        if (value + by >= least && value + by <= most)
            all.push_back({{fmt::format("set {}.{} {}", index + 1, key, value + by)}, std::abs(by)});
    };
    add("copies", pile.copies, 1, most_copies_set);
    if (!pile.card.is_creature()) return;
    for (const NumberField& field : number_fields) {
        // Only damage can be 0, and a creature without any is another kind of card.
        if (const int value = pile.card.*field.member; value > 0) add(field.key, value, 1, field.most);
    }
}

}  // namespace

std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request) {
    // Beyond these, the bots could not play enough games to tell one tweak from another.
    constexpr std::size_t largest_deck = 1000;
    constexpr std::size_t most_piles = 32;
    if (level.cards.size() > largest_deck) return {};

    const std::vector<Pile> piles = piles_of(level);
    std::vector<std::size_t> order(piles.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    request.random.shuffle(order);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return piles[a].copies > piles[b].copies; });
    order.resize(std::min(order.size(), most_piles));

    std::vector<Tweak> all;
    for (const int by : {1, -1, 2, -2, 3, -3}) {
        for (const std::size_t index : order) add_tweaks(all, piles[index], index, by);
    }
    return all;
}

}  // namespace ludolog::duel
