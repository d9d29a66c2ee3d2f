#pragma once

#include "domain/games/puzzlescript/pushing/box_mover.hpp"
#include "domain/games/puzzlescript/search/bucket_queue.hpp"

namespace ludolog::puzzlescript {

/// Pushes on from the start and pulls back from the end, until the two meet. It leaves out only what is
/// proved to be lost, so there is no win if either runs dry.
class PushSearch {
public:
    /// It must outlive this.
    explicit PushSearch(const Warehouse& house);

    /// Expands one position. False if none is left.
    bool advance();
    const std::optional<std::vector<Input>>& first_win() const { return first_win_; }
    std::int64_t work() const { return sides_[0].mover.work() + sides_[1].mover.work(); }
    std::size_t bytes() const {
        return table_.bytes() + nodes_.size() * (sizeof(Node) + 2 * sizeof(PositionId));
    }
    std::size_t size() const { return table_.size(); }

private:
    using Spot = Warehouse::Spot;

    struct Node {
        /// A root is its own.
        PositionId parent = 0;
        std::uint16_t depth = 0;
        std::uint8_t side = 0;
        bool is_expanded = false;
    };

    struct Side {
        BoxMover mover;
        /// By turns: one goes by the moves that are left, and one by those of the whole way.
        std::array<BucketQueue, 2> queues{};
        std::size_t turns = 0;
    };

    void add_root(std::uint8_t side, const std::vector<Spot>& boxes, Spot player);
    void add(PositionId parent, Atoms position);
    std::vector<Input> inputs_through(PositionId pushed, PositionId pulled) const;

    const Warehouse* house_;
    /// The one that pushes, and the one that pulls.
    std::array<Side, 2> sides_;
    PositionTable table_;
    std::vector<Node> nodes_;
    std::optional<std::vector<Input>> first_win_;
};

}  // namespace ludolog::puzzlescript
