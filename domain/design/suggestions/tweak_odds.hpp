#pragma once

#include <vector>

#include "domain/game/advice.hpp"

namespace ludolog {

/// Learns which of many tweaks help, where each helps less than one trial's noise. Every trial draws a whole
/// set of them, so it tells something about all, and those that were in good trials are drawn more often.
///
/// Tweaks whose commands differ only in the last word are rivals: they set the same thing, and a set has at
/// most one of them.
class TweakOdds {
public:
    /// One option of each group of rivals.
    using Draw = std::vector<std::size_t>;

    /// Those that are `favoured` start as the likeliest.
    TweakOdds(const std::vector<Tweak>& all, const std::vector<Tweak>& favoured);

    Draw draw(Random& random) const;
    /// What has been likeliest of late.
    Draw likeliest() const;
    std::vector<Tweak> tweaks_of(const Draw& draw) const;

    /// A higher score is better.
    void record(const Draw& draw, double score);
    /// From the trials since the last time. A tweak has to add `price` to the score for each unit of its
    /// size.
    void learn(double price);

private:
    struct Option {
        /// Without commands, it leaves the thing alone.
        Tweak tweak{{}, 0};
        /// The binary logarithm of its odds against the likeliest of its group.
        double liking = 0;
        /// Its liking over the last few lessons, which is less noisy than the latest.
        double standing = 0;
        double scores = 0;
        int trials = 0;
    };

    void settle();

    std::vector<std::vector<Option>> groups_;
    double scores_ = 0;
    int trials_ = 0;
};

bool are_rivals(const Tweak& a, const Tweak& b);
bool has_tweak(const std::vector<Tweak>& tweaks, const Tweak& tweak);

}  // namespace ludolog
