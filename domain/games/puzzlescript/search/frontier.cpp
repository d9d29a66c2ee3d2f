#include "domain/games/puzzlescript/search/frontier.hpp"

namespace ludolog::puzzlescript {
Frontier::Frontier(Probe& probe, Moves moves)
    : probe_(&probe), moves_(moves), estimator_(probe), of_all_(moves == Moves::Single) {
    for (BucketQueue& queue : queues_) queue.push(0, 0);
}

void Frontier::add(PositionId parent, Atoms position) {
    constexpr std::uint32_t ranks = 512;
    const auto capped = [](std::uint32_t value) {
        return static_cast<std::uint16_t>(std::min(value, ranks - 1));
    };
    const Estimate estimate = estimator_.estimate();
    const Rating before = ratings_[parent];
    Rating rating{capped(estimate.faults), capped(estimate.distance), before.of_the_world};
    const bool has_same_faults = parent != 0 && rating.faults == before.faults;
    if (probe_->has_changed_the_world())
        rating.of_the_world = of_the_world_.rate(*probe_, position, rating.faults, has_same_faults);
    const Novelty::Rank of_all = moves_ == Moves::Single
                                     ? of_all_.rate(*probe_, position, rating.faults, has_same_faults)
                                     : of_all_.rate(*probe_, position, rating.distance,
                                                    parent != 0 && rating.distance == before.distance);

    const auto id = static_cast<PositionId>(ratings_.size());
    ratings_.push_back(rating);
    if (!nearest_ || estimate < nearest_->estimate) nearest_ = {id, estimate};
    queues_[0].push(of_all * ranks + capped(estimate.distance + estimate.approach / 2), id);
    queues_[1].push(rating.of_the_world * ranks + rating.distance, id);
    queues_[2].push((moves_ == Moves::Single ? of_all : rating.of_the_world) * ranks + rating.faults, id);
    queues_[3].push(rating.of_the_world, id);
    probe_->add_work(20);
}

std::optional<PositionId> Frontier::next() {
    return queues_[turn_].pop();
}

}  // namespace ludolog::puzzlescript
