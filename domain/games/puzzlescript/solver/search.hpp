#pragma once

#include "domain/game/verdict.hpp"
#include "domain/games/puzzlescript/search/state_space.hpp"

namespace ludolog::puzzlescript {

/// What to search: a game from a position, with the inputs that a player has.
struct Question {
    const Program& program;
    const Snapshot& start;
    Inputs inputs;
    /// These may have won before an edit, and are tried first.
    Inputs earlier_win{};
    /// It is worth a longer search to know that no win has fewer moves than this.
    std::size_t intended_fewest = 0;
};

struct SearchResult {
    Solvable solvable = Solvable::Unknown;
    Inputs inputs{};
    bool is_shortest = false;
    /// It is proved that no win has fewer moves.
    std::size_t fewest = 0;
    /// It has ended without an answer before it had looked everywhere.
    bool has_work_left = false;
    bool is_out_of_memory = false;
    /// How many were met. If `counts_all` and there is no win, those are all that there are.
    std::size_t positions = 0;
    bool counts_all = false;
    /// The first that was met, and the inputs that lead to it.
    std::optional<Runaway> runaway{};
    Inputs runaway_inputs{};
};

/// Looks for a win, which it plays by the game's own rules before it believes it. A game with chance is
/// searched as its seed would have it, and is never found unwinnable.
SearchResult find_win(const Question& question, const Budget& budget);

/// The same with a tenth of the work.
SearchResult find_win_quickly(const Question& question, const Budget& budget);

/// The same as `find_win`, and then it looks for a shorter one.
SearchResult find_short_win(const Question& question, const Budget& budget);

}  // namespace ludolog::puzzlescript
