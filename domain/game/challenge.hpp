#pragma once

#include <string>

namespace ludolog {

/// What a person faces in a level. Each game counts it in its own terms.
struct Challenge {
    /// Those in a solution.
    int decisions = 0;
    /// Those that someone makes who gets there by trial and error. The more they exceed the solution's, the
    /// further ahead one has to look.
    double tries = 0;
    /// How many times longer the way to the win is than it seems.
    double detour = 1;
    /// The share of that trying which can no longer win.
    double dead_ends = 0;

    /// In tenths, from 0.
    double difficulty() const;
    /// What makes it hard, in a few words.
    std::string cause() const;
};

}  // namespace ludolog
