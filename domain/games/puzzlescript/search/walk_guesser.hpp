#pragma once

#include "domain/games/puzzlescript/search/probe.hpp"

namespace ludolog::puzzlescript {

/// Learns in which surroundings an input only moves a lone player on by one cell, or does nothing.
class WalkGuesser {
public:
    enum class Guess : std::uint8_t { None, Stays, Walks };

    /// It must outlive this.
    explicit WalkGuesser(const Probe& probe);

    /// Takes in the probe's board, and gives its player if it has exactly one.
    std::optional<Atom> look();

    /// Beyond the board's edge, this is the number of its cells.
    std::uint32_t ahead_of(std::uint32_t cell, Input input) const {
        return input < Input::Action ? neighbours_[cell][static_cast<std::size_t>(input)] : cell;
    }

    /// For the player in any cell of the board that was last looked at.
    Guess guess(std::uint32_t cell, Input input) const;
    /// From the move that the probe has just tried. Says what that did.
    Guess learn(std::uint32_t cell, Input input, const StepResult& step);

private:
    struct Experience {
        std::uint16_t tag = 0;
        std::uint8_t times = 0;
        Guess outcome = Guess::None;
    };

    static constexpr unsigned table_bits = 16;

    std::uint64_t surroundings(std::uint32_t cell, Input input) const;

    const Probe* probe_;
    /// These two have an entry for beyond the edge.
    std::vector<std::array<std::uint32_t, 4>> neighbours_;
    /// What each cell holds besides the player, as a hash.
    std::vector<Word> contents_;
    std::uint32_t player_kind_ = 0;
    std::vector<Experience> experiences_ = std::vector<Experience>(std::size_t{1} << table_bits);
};

}  // namespace ludolog::puzzlescript
