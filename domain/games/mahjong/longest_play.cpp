#include "domain/games/mahjong/longest_play.hpp"

#include <algorithm>
#include <array>

#include "domain/games/mahjong/pile.hpp"

namespace ludolog::mahjong {
namespace {

/// Tiles by their group. The last is of those without a face.
using ByGroup = std::array<std::vector<std::size_t>, group_count + 1>;

std::size_t group_or_blank(const Tile& tile) {
    return static_cast<std::size_t>(tile.face ? group_of(*tile.face) : group_count);
}

/// Takes tiles off a pile, and keeps the free ones by group.
class Playout {
public:
    Playout(const std::vector<Tile>& tiles, const Holds& holds) : tiles_(&tiles), pile_(holds) {
        for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
            if (pile_.is_free(tile)) note_free(tile);
        }
    }

    const ByGroup& free() const { return free_; }
    const std::vector<Pair>& taken() const { return taken_; }

    void take_alone(std::size_t tile) {
        std::erase(free_[group_or_blank((*tiles_)[tile])], tile);
        pile_.take(tile, [&](std::size_t freed) { note_free(freed); });
    }

    void take(Pair pair) {
        take_alone(pair.first);
        take_alone(pair.second);
        taken_.push_back(pair);
    }

    bool can_take(Pair pair) const { return pile_.is_free(pair.first) && pile_.is_free(pair.second); }

    /// False if there is no move.
    bool take_any(Random& chance) {
        const std::size_t start = chance.index_below(free_.size());
        for (std::size_t step = 0; step < free_.size(); ++step) {
            const std::vector<std::size_t>& group = free_[(start + step) % free_.size()];
            if (group.size() < 2) continue;
            const std::size_t first = chance.index_below(group.size());
            take({group[first], group[(first + 1 + chance.index_below(group.size() - 1)) % group.size()]});
            return true;
        }
        return false;
    }

private:
    void note_free(std::size_t tile) { free_[group_or_blank((*tiles_)[tile])].push_back(tile); }

    const std::vector<Tile>* tiles_;
    Pile pile_;
    ByGroup free_;
    std::vector<Pair> taken_;
};

}  // namespace

// Leaves some pairs out of the best play so far, and with them those that they had freed. Then it plays on at
// random, and keeps the result unless it is shorter.
std::vector<Pair> longest_play(const std::vector<Tile>& tiles, Random& chance, const Budget& budget) {
    constexpr std::int64_t usual_work = 400'000;
    constexpr std::int64_t least_work_of_a_game = 100;
    const std::size_t most = most_tiles_taken(tiles);
    const Holds holds(tiles);
    const Playout start(tiles, holds);
    std::vector<Pair> best;
    for (auto games = 1 + budget.share_of(usual_work) / (least_work_of_a_game + std::ssize(tiles));
         games > 0 && 2 * best.size() < most && !budget.is_cancelled(); --games) {
        Playout game = start;
        const int left_out = 1 + chance.below(4);
        for (const Pair& pair : best) {
            if (chance.below(static_cast<int>(best.size())) >= left_out && game.can_take(pair))
                game.take(pair);
        }
        while (game.take_any(chance)) {
        }
        if (game.taken().size() >= best.size()) best = game.taken();
    }
    return best;
}

// Plays generously: once two tiles of a group have been free, each of that group leaves as it comes free.
// That allows all that real play allows, in which a group also leaves in pairs.
std::size_t most_tiles_taken(const std::vector<Tile>& tiles) {
    const Holds holds(tiles);
    Playout game(tiles, holds);
    std::array<std::size_t, group_count + 1> gone{};
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (std::size_t group = 0; group < gone.size(); ++group) {
            const std::vector<std::size_t>& free = game.free()[group];
            for (; !free.empty() && free.size() + gone[group] >= 2; ++gone[group]) {
                game.take_alone(free.back());
                goes_on = true;
            }
        }
    }
    std::size_t most = 0;
    for (const std::size_t count : gone) most += count - count % 2;
    return most;
}

Board after_taking(Level level, const std::vector<Pair>& pairs) {
    Board board(std::move(level));
    for (const auto& [first, second] : pairs) board.is_gone[first] = board.is_gone[second] = true;
    return board;
}

}  // namespace ludolog::mahjong
