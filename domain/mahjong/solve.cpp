#include "domain/mahjong/solve.hpp"

#include <unordered_set>

#include "domain/mahjong/pile.hpp"

namespace ludolog::mahjong {

Clearing solve_board(const std::vector<Tile>& tiles, const Budget& budget) {
    const Holds holds(tiles);
    Pile pile(holds);
    std::vector<bool> is_gone(tiles.size());
    std::unordered_set<std::vector<bool>> seen;
    std::vector<Pair> pairs;
    std::int64_t work = budget.share_of(100'000);
    const auto search = [&](const auto& self) -> bool {
        if (2 * pairs.size() == tiles.size()) return true;
        if (--work < 0 || budget.is_cancelled() || !seen.insert(is_gone).second) return false;
        for (std::size_t a = tiles.size(); a-- > 0;) {
            if (is_gone[a] || !pile.is_free(a)) continue;
            for (std::size_t b = a; b-- > 0;) {
                if (is_gone[b] || !pile.is_free(b) || group_of(*tiles[a].face) != group_of(*tiles[b].face))
                    continue;
                for (const std::size_t tile : {a, b}) pile.take(tile, [](std::size_t /*freed*/) {});
                is_gone[a] = is_gone[b] = true;
                pairs.emplace_back(a, b);
                if (self(self)) return true;
                pairs.pop_back();
                is_gone[a] = is_gone[b] = false;
                for (const std::size_t tile : {a, b}) pile.put_back(tile);
            }
        }
        return false;
    };
    if (search(search)) return {Solvable::Yes, pairs};
    return {work < 0 || budget.is_cancelled() ? Solvable::Unknown : Solvable::No};
}

}  // namespace ludolog::mahjong
