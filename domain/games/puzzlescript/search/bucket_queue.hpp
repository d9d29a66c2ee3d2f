#pragma once

#include <algorithm>
#include <optional>

#include "domain/games/puzzlescript/search/position_table.hpp"

namespace ludolog::puzzlescript {

/// Gives the position with the lowest rank, and among those the one that came first.
class BucketQueue {
public:
    void push(std::size_t rank, PositionId id) {
        if (rank >= buckets_.size()) buckets_.resize(rank + 1);
        buckets_[rank].ids.push_back(id);
        lowest_ = std::min(lowest_, rank);
    }

    std::optional<PositionId> pop() {
        for (; lowest_ < buckets_.size(); ++lowest_) {
            Bucket& bucket = buckets_[lowest_];
            if (bucket.next < bucket.ids.size()) return bucket.ids[bucket.next++];
        }
        return std::nullopt;
    }

private:
    struct Bucket {
        std::vector<PositionId> ids;
        std::size_t next = 0;
    };

    std::vector<Bucket> buckets_;
    std::size_t lowest_ = 0;
};

}  // namespace ludolog::puzzlescript
