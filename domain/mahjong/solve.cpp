#include "domain/mahjong/solve.hpp"

#include <algorithm>
#include <utility>

#include "domain/mahjong/deadlock.hpp"

// Taking a tile never blocks another, so only who goes with whom matters, not the order. The search
// plays the game, guessing a match whenever no settled pair is free, and learns from each deadlock.

namespace ludolog::mahjong {
namespace {

constexpr std::int64_t usual_work = 400'000'000;
constexpr int games_between_restarts = 50;
/// Keeps the choice of a guess linear in a large group.
constexpr int most_partners_weighed = 3;

class Search {
public:
    explicit Search(const std::vector<Tile>& tiles)
        : holds_(tiles),
          groups_(tiles),
          pairing_(groups_),
          deadlock_(holds_, groups_, pairing_),
          full_pile_(holds_),
          pile_(full_pile_),
          is_gone_(tiles.size()),
          earlier_mates_(tiles.size()) {
        for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
            if (pile_.is_free(tile)) first_free_.push_back(static_cast<std::uint16_t>(tile));
        }
        free_.reserve(tiles.size());
        taken_.reserve(tiles.size() / 2);
    }

    Clearing run(const Budget& budget) {
        const std::int64_t allowed = budget.share_of(usual_work);
        for (int game = 1; !pairing_.is_impossible(); ++game) {
            if (work() >= allowed || budget.is_cancelled()) return {};
            if (game % games_between_restarts == 0) pairing_.start_over();
            if (play()) return {Solvable::Yes, std::move(taken_), work()};
        }
        return {Solvable::No};
    }

private:
    static constexpr std::uint16_t no_tile = 0xFFFF;

    std::int64_t work() const { return work_ + pairing_.work() + deadlock_.work(); }

    /// From the start, with the guesses that still stand. A game that is not won has taught something.
    bool play() {
        pile_ = full_pile_;
        free_ = first_free_;
        taken_.clear();
        std::fill(is_gone_.begin(), is_gone_.end(), false);
        for (take_settled_pairs(); !free_.empty(); take_settled_pairs()) {
            const std::optional<Match> match = best_guess();
            if (!match) pairing_.require_one_of(deadlock_.ways_out(pile_, free_));
            if (!match || !pairing_.guess(*match)) return false;
        }
        return true;
    }

    void take_settled_pairs() {
        const auto on_freed = [&](std::size_t freed) { free_.push_back(static_cast<std::uint16_t>(freed)); };
        for (std::size_t next = 0; next < free_.size();) {
            const std::size_t tile = free_[next++];
            const std::size_t partner = pairing_.partner_of(tile);
            if (partner == tile || is_gone_[tile] != 0 || !pile_.is_free(partner)) continue;
            is_gone_[tile] = is_gone_[partner] = 1;
            work_ += pile_.take(tile, on_freed);
            work_ += pile_.take(partner, on_freed);
            taken_.emplace_back(tile, partner);
        }
        work_ += std::ssize(free_);
        std::erase_if(free_, [&](std::size_t tile) { return is_gone_[tile] != 0; });
    }

    /// Among the open matches of two free tiles. A group that has been in trouble comes first, so that a bad
    /// guess fails early, and then the tiles that hold most.
    std::optional<Match> best_guess() {
        std::array<std::uint16_t, group_count> latest{};
        latest.fill(no_tile);
        std::optional<Match> best;
        std::size_t best_promise = 0;
        for (const std::uint16_t tile : free_) {
            if (pairing_.partner_of(tile) != tile) continue;
            earlier_mates_[tile] = std::exchange(latest[groups_.group_of(tile)], tile);
            int weighed = 0;
            for (std::size_t mate = earlier_mates_[tile]; mate != no_tile && weighed < most_partners_weighed;
                 mate = earlier_mates_[mate]) {
                const Match match = groups_.match_of(tile, mate);
                ++work_;
                if (!pairing_.is_open(match)) continue;
                ++weighed;
                const std::size_t promise =
                    1 + pairing_.trouble_of(tile) + holds_.of(tile).size() + holds_.of(mate).size();
                if (promise <= best_promise) continue;
                best_promise = promise;
                best = match;
            }
        }
        return best;
    }

    Holds holds_;
    Groups groups_;
    Pairing pairing_;
    Deadlock deadlock_;
    Pile full_pile_;
    std::vector<std::uint16_t> first_free_;

    Pile pile_;
    std::vector<std::uint16_t> free_;
    std::vector<std::uint8_t> is_gone_;
    std::vector<Pair> taken_;

    /// Chains the free tiles of each group.
    std::vector<std::uint16_t> earlier_mates_;
    std::int64_t work_ = 0;
};

}  // namespace

Clearing solve_board(const std::vector<Tile>& tiles, const Budget& budget) {
    // A layout can fail by counting alone, as a tall tower does, which clauses take very long to see.
    Random chance(0);
    if (take_apart(tiles, chance, budget).solvable == Solvable::No) return {Solvable::No};
    return Search(tiles).run(budget);
}

}  // namespace ludolog::mahjong
