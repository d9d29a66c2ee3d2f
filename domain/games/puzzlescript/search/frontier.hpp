#pragma once

#include "domain/games/puzzlescript/search/bucket_queue.hpp"
#include "domain/games/puzzlescript/search/estimator.hpp"
#include "domain/games/puzzlescript/search/novelty.hpp"

namespace ludolog::puzzlescript {

/// The positions that wait to be expanded. No one order suits every game, so several take turns: each goes by
/// a kind of novelty first, and by a part of the estimate among equals.
class Frontier {
public:
    enum class Moves : std::uint8_t { Single, Walks };

    struct Nearest {
        PositionId id = 0;
        Estimate estimate{};
    };

    /// It starts with position 0. The probe must outlive it.
    Frontier(Probe& probe, Moves moves);

    /// The one that the probe's last move has led to. They come in the order of their numbers.
    void add(PositionId parent, Atoms position);
    /// Each comes once for each order, and all have come when there is none.
    std::optional<PositionId> next();
    /// The next ones come by another order.
    void take_turns() { turn_ = (turn_ + 1) % queues_.size(); }
    /// The position that seems nearest to a win, of those that were added.
    const std::optional<Nearest>& nearest() const { return nearest_; }
    std::size_t bytes() const {
        return ratings_.size() * (sizeof(Rating) + queues_.size() * sizeof(PositionId));
    }

private:
    struct Rating {
        std::uint16_t faults = 0;
        std::uint16_t distance = 0;
        /// A walk keeps that of the position before it, so that all it can reach is tried together.
        Novelty::Rank of_the_world = Novelty::NewAtom;
    };

    Probe* probe_;
    Moves moves_;
    Estimator estimator_;
    Novelty of_the_world_{false};
    Novelty of_all_;
    std::vector<Rating> ratings_{{}};
    std::array<BucketQueue, 4> queues_;
    std::size_t turn_ = 0;
    std::optional<Nearest> nearest_;
};

}  // namespace ludolog::puzzlescript
