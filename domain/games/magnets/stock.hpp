#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "domain/games/magnets/physics.hpp"

namespace ludolog::magnets {

/// The magnets that a player can still use in this life. One that the runner has not touched is
/// spare wherever it lies, since it can be moved between any two ticks. One that it has touched is
/// of use only while it is kept on its cell.
class Stock {
public:
    struct Kept {
        std::uint8_t x = 0;
        std::uint8_t y = 0;
        Magnet magnet = Magnet::Red;

        static Kept at(Cell cell, Magnet magnet) {
            return {static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y), magnet};
        }
        Cell cell() const { return {x, y}; }
        auto operator<=>(const Kept&) const = default;
    };

    explicit Stock(const Counts& supply) : spare_(supply) {}

    const Counts& spare() const { return spare_; }
    std::span<const Kept> kept() const { return {kept_.data(), size_}; }
    Colours kept_at(Cell cell) const;
    /// There is room to keep only so many, which keeps a stock cheap to copy.
    bool is_full() const { return size_ == kept_.size(); }

    void spend(Magnet magnet) { --spare_[magnet]; }
    /// The stock must not be full.
    void keep(Kept kept);
    void lift_if(const auto& is_lifted) {
        Kept* const end = kept_.data() + size_;
        Kept* const new_end = std::remove_if(kept_.data(), end, is_lifted);
        std::fill(new_end, end, Kept{});
        size_ = static_cast<std::uint8_t>(new_end - kept_.data());
    }

    /// Whether a blue magnet is spare, or is kept where the runner has yet to pass.
    bool can_turn(const Runner& runner) const;

    /// What stays spare once this stock has matched every magnet that the other has, by a kept one
    /// that `serves` for it or else by a spare one. If no count is negative, this stock allows every
    /// play that the other does.
    Counts surplus_over(const Stock& other, const auto& serves) const {
        Counts surplus;
        for (const Magnet magnet : all_magnets) surplus[magnet] = spare_[magnet] - other.spare_[magnet];
        const std::span<const Kept> own = kept();
        for (const Kept theirs : other.kept()) {
            if (std::none_of(own.begin(), own.end(), [&](Kept mine) { return serves(mine, theirs); }))
                --surplus[theirs.magnet];
        }
        return surplus;
    }

    std::uint64_t hash() const;
    bool operator==(const Stock&) const = default;

private:
    Counts spare_;
    /// Sorted, and then blank, so that equal stocks compare equal.
    std::array<Kept, 13> kept_{};
    std::uint8_t size_ = 0;
};

/// Whether the runner's whole body has gone past a column, and must turn to meet it again.
inline bool has_passed(const Runner& runner, int column) {
    return runner.direction > 0 ? column < left_column_of(runner) : column > right_column_of(runner);
}

}  // namespace ludolog::magnets
