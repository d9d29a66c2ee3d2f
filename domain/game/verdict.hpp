#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "domain/core/diagnostic.hpp"
#include "domain/core/value.hpp"
#include "domain/game/challenge.hpp"

namespace ludolog {

/// What a search may spend. It counts work, not time, so a verdict is the same on every machine.
struct Budget {
    /// Of the game's usual allowance.
    std::int64_t percent = 100;
    /// Lets the host end the search early, from another thread.
    const std::atomic<bool>* cancelled = nullptr;
    /// The host will cancel it when a time is up, so a search that bounds its memory need not count its work.
    bool is_timed = false;
    /// Commands that may have won before an edit, which a solver may try first.
    std::span<const std::string> earlier_win{};
    /// Only `solvable` and `shortfall` will be read, so a solver may stop at its first win.
    bool is_screening = false;

    std::int64_t share_of(std::int64_t usual) const { return usual * percent / 100; }
    /// A smaller one, which is cancelled with this.
    Budget scaled(std::int64_t to_percent) const { return {share_of(to_percent), cancelled}; }
    bool is_cancelled() const { return cancelled != nullptr && cancelled->load(std::memory_order_relaxed); }
};

enum class Solvable { Yes, No, Unknown };

/// A verdict in one word. Later is further from a good level.
enum class Winnability : std::uint8_t { Winnable, Ambiguous, Shortcut, Undecided, Unwinnable, Empty };

/// Something worth knowing that is no fault.
struct Remark {
    /// Stable, and listed in the manual.
    std::string code;
    std::string text;
    std::vector<Cell> cells{};
    /// A play that shows it.
    std::vector<std::string> commands{};
};

/// What is known about a level.
struct Verdict {
    /// Empty if nobody asked, or if the level is empty or has errors that keep it from being played.
    std::optional<Solvable> solvable;
    Diagnostics diagnostics;
    Value::Object facts;
    /// For a level that is winnable, a sentence that says so and how, or nothing.
    std::string proof;
    /// For a level that is winnable, unless there was no time to find it out.
    std::optional<Challenge> challenge{};
    /// From a solver that makes use of an earlier win, or whose levels can be made simpler.
    std::vector<std::string> win{};
    /// What that win takes, in the unit of an intent's `fewest`.
    std::int64_t cost = 0;
    /// How far the level is from having a win, or only one, in the game's own unit. It guides the search for
    /// a mend that takes several edits.
    std::int64_t shortfall = 0;
    /// From `AnyLevel::explain`: what is never needed, or how far any play gets and what would help.
    std::vector<Remark> remarks{};
    /// From there too, for a level that cannot be won: the cells that some play gets to.
    std::vector<Cell> reached{};
    /// A larger budget may decide more, or find a shorter win.
    bool is_open = false;
    /// There is nothing to play, whatever is dealt, so there is nothing to prove. That is no error, since
    /// such a level may be saved, and plays of it are on record.
    bool is_empty = false;

    Winnability winnability() const;
    /// In whole or in part.
    bool is_undecided() const;
    /// The cells to blame for a standing other than `Winnable`.
    std::vector<Cell> cause() const;
    std::optional<double> difficulty() const;
};

}  // namespace ludolog
