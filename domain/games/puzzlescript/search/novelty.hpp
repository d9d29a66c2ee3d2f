#pragma once

#include "domain/games/puzzlescript/search/probe.hpp"

namespace ludolog::puzzlescript {

/// Tells how new a position is among those that seem as near to a win. Trying the newest first leads a search
/// out of the plateaus on which its estimate is no guide.
class Novelty {
public:
    /// It has an atom, or else a pair of atoms, that none of those had, or neither.
    enum Rank : std::uint8_t { NewAtom, NewPair, Familiar };

    explicit Novelty(bool counts_players) : counts_players_(counts_players) {}

    /// Of the position that the probe's last move has led to. If that came from the same group, only what the
    /// move has changed can be new.
    Rank rate(Probe& probe, Atoms position, std::uint32_t group, bool is_from_that_group);

private:
    static constexpr unsigned table_bits = 22;

    bool is_new(std::uint64_t key);

    bool counts_players_;
    /// By hash. A collision only makes something look familiar.
    std::vector<Word> seen_ = std::vector<Word>((std::size_t{1} << table_bits) / word_bits);
    std::vector<Atom> counted_;
};

}  // namespace ludolog::puzzlescript
