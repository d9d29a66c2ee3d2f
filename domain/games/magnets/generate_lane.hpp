#pragma once

#include <optional>
#include <vector>

#include "domain/core/random.hpp"
#include "domain/games/magnets/level.hpp"

namespace ludolog::magnets::generation {

/// Both ends included.
inline int between(int least, int most, Random& random) {
    return least + random.below(most - least + 1);
}

inline bool one_in(int times, Random& random) {
    return random.below(times) == 0;
}

/// Terrain that the runner crosses in one direction, column by column. Heights count upwards from where it
/// enters, and a cell has the height of its lower edge.
class Lane {
public:
    struct Column {
        /// The height of the first cell above the rock.
        int ground = 0;
        /// The runner's, when it is not jumping.
        int path = 0;
        bool has_spike = false;
        bool is_pit = false;
    };

    /// A block or a magnet that is not part of the ground.
    template <class T>
    struct Item {
        int column = 0;
        int height = 0;
        T what{};
    };

    // These add columns.
    void floor(int length);
    void spikes(int length);
    /// The far side is higher by `rise`.
    void pit(int length, int rise = 0);
    void append(const Lane& next);
    void rise(int by) { level_ += by; }

    // These put something so many columns past the end, and so far above the runner's feet.
    void put(Block block, int ahead, int above);
    void put(Magnet magnet, int ahead, int above);

    int length() const { return static_cast<int>(columns_.size()); }
    int level() const { return level_; }
    const Column& operator[](int column) const { return columns_.at(static_cast<std::size_t>(column)); }
    const std::vector<Item<Block>>& blocks() const { return blocks_; }
    const std::vector<Item<Magnet>>& magnets() const { return magnets_; }

private:
    std::vector<Column> columns_;
    std::vector<Item<Block>> blocks_;
    std::vector<Item<Magnet>> magnets_;
    int level_ = 0;
};

/// Obstacles that take so many magnets together, no two of one kind.
std::vector<Lane> obstacles_for(int magnets, Random& random);

/// Ground that the runner crosses without help. It steps down by at most `fall`, and takes that from it.
Lane free_run(int length, int& fall, Random& random);

}  // namespace ludolog::magnets::generation
