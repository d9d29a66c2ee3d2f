#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ludolog::puzzlescript {

/// A kind of object in a cell.
using Atom = std::uint32_t;
/// In order. A position is the atoms in which it differs from the start, so its size goes by what has moved
/// and not by the board.
using Atoms = std::span<const Atom>;
using PositionId = std::uint32_t;

/// Numbers positions from 0, in the order in which they are first met.
class PositionTable {
public:
    PositionId size() const { return static_cast<PositionId>(ends_.size() - 1); }
    std::size_t bytes() const {
        return (atoms_.size() + ends_.size()) * sizeof(Atom) + slots_.size() * sizeof(Slot);
    }
    Atoms operator[](PositionId id) const { return {atoms_.data() + ends_[id], ends_[id + 1] - ends_[id]}; }

    PositionId find_or_add(Atoms atoms);

private:
    static constexpr PositionId none = ~0U;

    struct Slot {
        std::uint32_t hash = 0;
        PositionId id = none;
    };

    void grow();

    std::vector<Atom> atoms_;
    std::vector<std::uint32_t> ends_{0};
    std::vector<Slot> slots_ = std::vector<Slot>(256);
};

constexpr std::uint64_t mixed(std::uint64_t sum, std::uint64_t value) {
    return (sum ^ value) * 0x9E3779B97F4A7C15 + (sum >> 32U) + 1;
}

}  // namespace ludolog::puzzlescript
