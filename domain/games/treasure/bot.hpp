#pragma once

#include "domain/games/treasure/hunt.hpp"
#include "domain/games/treasure/shortlist.hpp"

namespace ludolog::treasure {

/// Digs where treasure is likeliest, judging by the chart alone. One bot follows one hunt.
class Bot {
public:
    /// The hunt must not be over.
    Cell next_dig(const Chart& chart);

private:
    void learn(const Chart& chart);
    void weigh(const Chart& chart);

    /// For each side, the largest first.
    std::vector<Places> places_;
    std::optional<Shortlist> shortlist_;
    /// Indices of the misses whose hints no find explains.
    std::vector<std::size_t> open_hints_;
    std::size_t misses_known_ = 0;
    std::size_t finds_known_ = 0;
};

}  // namespace ludolog::treasure
