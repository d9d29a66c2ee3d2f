#pragma once

#include "domain/games/puzzlescript/advice/roles.hpp"

namespace ludolog::puzzlescript {

/// The glyphs that a suggestion can paint with. It adds none to the legend, which other levels share.
class Palette {
public:
    /// The kinds of a cell's objects that bear on a win, in order.
    using Kinds = std::vector<std::uint32_t>;

    struct Entry {
        char32_t glyph = 0;
        /// Its players and goals.
        Mix fixed{};
        Kinds loose{};
        /// Those of the loose ones that are pieces.
        Kinds pieces{};
        bool has_player = false;
        bool has_goal = false;
        bool fills_a_goal = false;
        bool has_obstacle = false;
        /// Of any role, besides a background.
        std::size_t objects = 0;
        /// On this board.
        int uses = 0;
    };

    explicit Palette(const Level& level);

    const Entry& at(char32_t glyph) const;
    /// One for each meaning, the most used first.
    const std::vector<Entry>& distinct() const { return distinct_; }
    /// Null if no glyph has just those.
    const Entry* find(const Mix& fixed, const Kinds& loose) const;
    /// Of those with these fixed objects and no loose ones, the one with the least scenery.
    const Entry* barest(const Mix& fixed) const;

private:
    std::map<char32_t, Entry> entries_;
    std::vector<Entry> distinct_;
    Entry unknown_;
};

}  // namespace ludolog::puzzlescript
