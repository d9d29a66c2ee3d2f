#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "domain/core/diagnostic.hpp"
#include "domain/core/value.hpp"

namespace ludolog {

/// What a search may spend. It counts work, not time, so a verdict is the same on every machine.
struct Budget {
    /// Of the game's usual allowance.
    std::int64_t percent = 100;
    /// Lets the host end the search early, from another thread.
    const std::atomic<bool>* cancelled = nullptr;

    std::int64_t share_of(std::int64_t usual) const { return usual * percent / 100; }
    bool is_cancelled() const { return cancelled != nullptr && cancelled->load(std::memory_order_relaxed); }
};

enum class Solvable { Yes, No, Unknown };

/// What is known about a level.
struct Verdict {
    /// Empty if nobody asked, or if the level has errors that keep it from being played.
    std::optional<Solvable> solvable;
    Diagnostics diagnostics;
    Value::Object facts;
    /// Follows "Proved winnable": "with 3 magnets".
    std::string proof;
};

}  // namespace ludolog
