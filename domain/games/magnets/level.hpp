#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/cell.hpp"
#include "domain/core/message.hpp"
#include "domain/core/result.hpp"
#include "domain/core/value.hpp"
#include "domain/game/heading.hpp"
#include "domain/game/intent.hpp"

namespace ludolog::magnets {

constexpr int min_side = 2;
constexpr int max_width = 128;
constexpr int max_height = 72;
constexpr int max_supply = 9999;

/// Journals store these numbers.
enum class Block : std::uint8_t { Empty, Cube, Spike, Cloud, Toilet, Start };
// Translators: the blocks of Magnets, as they stand inside a sentence.
constexpr std::array<std::string_view, 6> block_names{tr_later("empty"),  tr_later("cube"),
                                                      tr_later("spike"),  tr_later("cloud"),
                                                      tr_later("toilet"), tr_later("start")};
constexpr std::string_view block_glyphs = ".#^~TS";

/// Journals store these numbers.
enum class Magnet : std::uint8_t { Red, Yellow, Blue, Green };
constexpr std::array<Magnet, 4> all_magnets{Magnet::Red, Magnet::Yellow, Magnet::Blue, Magnet::Green};
// Translators: these fill {colour}, in this one form.
constexpr std::array<std::string_view, 4> magnet_names{tr_later("red"), tr_later("yellow"), tr_later("blue"),
                                                       tr_later("green")};

constexpr bool is_valid(Block block) {
    return block <= Block::Start;
}
constexpr bool is_valid(Magnet magnet) {
    return magnet <= Magnet::Green;
}
/// A name is for files and commands, and a word for people.
constexpr std::string_view name_of(Block block) {
    return block_names.at(static_cast<std::size_t>(block));
}
constexpr std::string_view name_of(Magnet magnet) {
    return magnet_names.at(static_cast<std::size_t>(magnet));
}
inline std::string_view word_for(Block block) {
    return translated(name_of(block));
}
inline std::string_view word_for(Magnet magnet) {
    return translated(name_of(magnet));
}
constexpr char glyph_of(Block block) {
    return block_glyphs.at(static_cast<std::size_t>(block));
}

/// A name or a glyph, in any letter case.
std::optional<Block> block_of(std::string_view word);
std::optional<Magnet> magnet_of(std::string_view word);

/// A number for each colour.
struct Counts {
    std::array<int, 4> by_colour{};

    int& operator[](Magnet magnet) { return by_colour.at(static_cast<std::size_t>(magnet)); }
    int operator[](Magnet magnet) const { return by_colour.at(static_cast<std::size_t>(magnet)); }
    int total() const { return by_colour[0] + by_colour[1] + by_colour[2] + by_colour[3]; }

    bool operator==(const Counts&) const = default;
    void serialize(auto& archive, unsigned /*version*/) {
        archive(by_colour[0], by_colour[1], by_colour[2], by_colour[3]);
    }
};

constexpr Counts one_of_each{{1, 1, 1, 1}};
/// Far more than a search can use up within its budget.
constexpr Counts unlimited{{max_supply, max_supply, max_supply, max_supply}};

/// Whether there are at least as many of each colour.
inline bool includes(const Counts& more, const Counts& fewer) {
    return more.by_colour[0] >= fewer.by_colour[0] && more.by_colour[1] >= fewer.by_colour[1] &&
           more.by_colour[2] >= fewer.by_colour[2] && more.by_colour[3] >= fewer.by_colour[3];
}

/// How many more there are of each colour, or 0.
inline Counts excess_of(Counts counts, const Counts& other) {
    for (const Magnet magnet : all_magnets) counts[magnet] = std::max(0, counts[magnet] - other[magnet]);
    return counts;
}

inline Counts operator+(Counts counts, const Counts& other) {
    for (const Magnet magnet : all_magnets) counts[magnet] += other[magnet];
    return counts;
}

/// "2 red and 1 blue", or nothing if there are none.
std::string list_supply(const Counts& supply);

/// It may be unfinished: `check` reports a missing or second start, and a missing toilet.
struct Level {
    static constexpr std::uint16_t tag = 1;
    struct Extended;

    Heading heading{};
    Grid<Block> blocks{};
    /// Without one, every colour is unlimited.
    std::optional<Counts> supply{};
    /// Its `fewest` counts the magnets that the runner touches, and its `needs` are colours.
    Intent intent{};

    std::vector<Cell> cells_of(Block block) const;
    /// Whether everything is in range, which need not be so for a stored level.
    bool is_sound() const;

    bool operator==(const Level&) const = default;
    /// A tag's layout never changes, so a journal stores a level with an intent as `Extended`.
    bool is_extended() const { return !intent.empty(); }
    void serialize(auto& archive, unsigned /*version*/) { archive(heading, blocks, supply); }
};

struct Level::Extended {
    static constexpr std::uint16_t tag = 2;
    Level level;
    void serialize(auto& archive, unsigned /*version*/) { archive(level, level.intent); }
};

/// Refuses the first word that names no colour.
Outcome require_colours(const std::vector<std::string>& words);

/// For every reader: throws BadInput, at `offset`, before a grid of a wrong size is allocated.
Grid<Block> empty_grid(std::int64_t width, std::int64_t height, std::size_t offset);

std::vector<std::string> rows_of(const Grid<Block>& blocks);
Level read_level(Fields& fields);
Value::Object write_level(const Level& level);

}  // namespace ludolog::magnets
