#include "domain/games/mahjong/risk.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "domain/games/mahjong/pile.hpp"

namespace ludolog::mahjong {
namespace {

/// Takes any pair that can be taken, each with the same chance, until there is none.
class RandomPlayer {
public:
    /// The faces may change between games, but the spots may not.
    explicit RandomPlayer(const std::vector<Tile>& tiles) : tiles_(tiles), holds_(tiles) {}

    int wins_in(int games, Random& chance) {
        Table start{Pile(holds_)};
        groups_.clear();
        for (const Tile& tile : tiles_) groups_.push_back(static_cast<std::size_t>(group_of(*tile.face)));
        for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
            if (start.pile.is_free(tile)) note_free(start, tile);
        }
        int wins = 0;
        for (Table table = start; games > 0; --games, table = start) wins += clears(table, chance) ? 1 : 0;
        return wins;
    }

private:
    struct Table {
        Pile pile;
        /// By group, a bit for each of its free tiles.
        std::array<std::uint64_t, group_count> free{};
        std::vector<Pair> moves{};
    };

    void note_free(Table& table, std::size_t tile) const {
        std::uint64_t& free = table.free[groups_[tile]];
        for (std::uint64_t others = free; others != 0; others &= others - 1)
            table.moves.emplace_back(tile, static_cast<std::size_t>(std::countr_zero(others)));
        free |= std::uint64_t{1} << tile;
    }

    bool clears(Table& table, Random& chance) const {
        std::size_t left = tiles_.size();
        for (; !table.moves.empty(); left -= 2) {
            const Pair move = chance.pick(table.moves);
            const std::uint64_t taken = std::uint64_t{1} << move.first | std::uint64_t{1} << move.second;
            table.free[groups_[move.first]] &= ~taken;
            std::erase_if(table.moves, [&](const Pair& other) {
                return ((taken >> other.first | taken >> other.second) & 1U) != 0;
            });
            for (const std::size_t tile : {move.first, move.second})
                table.pile.take(tile, [&](std::size_t freed) { note_free(table, freed); });
        }
        return left == 0;
    }

    const std::vector<Tile>& tiles_;
    Holds holds_;
    std::vector<std::size_t> groups_;
};

void exchange_faces(std::vector<Tile>& tiles, Pair a, Pair b) {
    std::swap(tiles[a.first].face, tiles[b.first].face);
    std::swap(tiles[a.second].face, tiles[b.second].face);
}

}  // namespace

// A climb: an exchange stays if it brings the share of wins nearer. Most are plainly no better, which a few
// games show, so only the others get enough games for a fair estimate.
int tune_risk(std::vector<Tile>& tiles, const std::vector<Pair>& way, int percent, Random& chance) {
    constexpr int most_exchanges = 60;
    constexpr int few_games = 25;
    constexpr int many_games = 200;
    RandomPlayer player(tiles);
    const auto miss_in = [&](int games) {
        return std::abs(100 * player.wins_in(games, chance) / games - percent);
    };
    int miss = miss_in(many_games);
    for (int exchanges = 0; exchanges < most_exchanges && miss > negligible_miss; ++exchanges) {
        const Pair first = chance.pick(way);
        const Pair second = chance.pick(way);
        if (tiles[first.first].face == tiles[second.first].face) continue;
        exchange_faces(tiles, first, second);
        if (const int next = miss_in(few_games) < miss ? miss_in(many_games) : miss; next < miss) {
            miss = next;
        } else {
            exchange_faces(tiles, first, second);
        }
    }
    return miss;
}

}  // namespace ludolog::mahjong
