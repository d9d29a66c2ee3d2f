#pragma once

#include <limits>

#include "domain/game/verdict.hpp"

namespace ludolog::puzzlescript {

/// What one stage of a search may spend.
class Allowance {
public:
    /// Of the tables. While one of them grows, it is there twice.
    static constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max() / 2;

    /// It ends when the search's work has come to `end`.
    Allowance(const Budget& budget, std::int64_t end) : budget_(&budget), end_(end) {}

    bool is_spent(std::int64_t work, std::size_t bytes) const {
        return work > end_ || bytes > most_bytes || budget_->is_cancelled();
    }
    bool is_spent_by(const auto& search) const { return is_spent(search.work(), search.bytes()); }

private:
    const Budget* budget_;
    std::int64_t end_;
};

}  // namespace ludolog::puzzlescript
