#include "domain/games/puzzlescript/search/novelty.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::puzzlescript {

bool Novelty::is_new(std::uint64_t key) {
    const auto bit = static_cast<std::size_t>(mixed(0, key) >> (word_bits - table_bits));
    Word& word = seen_[bit / word_bits];
    const Word mask = Word{1} << (bit % word_bits);
    return (std::exchange(word, word | mask) & mask) == 0;
}

Novelty::Rank Novelty::rate(Probe& probe, Atoms position, std::uint32_t group, bool is_from_that_group) {
    constexpr std::size_t most_pairs = 400;
    const auto counts = [&](Atom atom) { return counts_players_ || !probe.kind_of(atom).is_player; };
    counted_.clear();
    std::copy_if(position.begin(), position.end(), std::back_inserter(counted_), counts);
    const Atoms fresh = is_from_that_group ? probe.changes() : Atoms(counted_);
    const bool tries_pairs = fresh.size() * counted_.size() <= most_pairs;
    bool has_new_atom = false;
    bool has_new_pair = false;
    for (const Atom atom : fresh) {
        if (!counts(atom)) continue;
        // An atom that is back as it was at the start is not in the position, and gets a key of its own.
        const bool is_back =
            is_from_that_group && !std::binary_search(counted_.begin(), counted_.end(), atom);
        const std::uint64_t base = std::uint64_t{group} << 49U | std::uint64_t{is_back ? 1U : 0U} << 48U;
        const auto key_with = [&](Atom other) {
            return base + (std::uint64_t{std::min(atom, other)} << 24U) + std::max(atom, other);
        };
        has_new_atom = is_new(key_with(atom)) || has_new_atom;
        if (!tries_pairs) continue;
        for (const Atom other : counted_) has_new_pair = is_new(key_with(other)) || has_new_pair;
    }
    probe.add_work(std::ssize(position) / 2 +
                   std::ssize(fresh) * (tries_pairs ? 2 + std::ssize(counted_) / 2 : 2));
    if (has_new_atom) return NewAtom;
    return has_new_pair ? NewPair : Familiar;
}

}  // namespace ludolog::puzzlescript
