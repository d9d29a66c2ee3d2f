#pragma once

// A game's text as the parser has understood it. Places are offsets into that text.

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "domain/core/region.hpp"
#include "domain/games/puzzlescript/engine/program.hpp"
#include "domain/scene/scene.hpp"

namespace ludolog::puzzlescript {

constexpr std::size_t most_objects = 2048;
constexpr std::size_t most_layers = 512;
constexpr std::size_t most_words_in_a_rule = 2000;

constexpr int sprite_side = 5;
using Sprite = std::array<Colour, std::size_t{sprite_side} * sprite_side>;

struct Prelude {
    std::string title;
    std::string author;
    std::size_t palette = 0;
    Colour background = rgb(0x000000);
    Colour text = rgb(0xFFFFFF);
    /// In milliseconds. Without one, nothing happens between the player's moves.
    std::optional<int> tick_interval;
    int again_interval = 150;
    /// How much of a board is shown, if not all: screen by screen, or else around the player.
    std::optional<GridSize> screen;
    bool flicks = false;
    bool runs_rules_at_start = false;
    bool requires_player_movement = false;
    // Each of these is only about a key.
    bool has_action = true;
    bool has_undo = true;
    bool has_restart = true;
};

using ObjectId = std::uint32_t;
using SymbolId = std::uint32_t;

struct Object {
    SymbolId symbol = 0;
    std::vector<Colour> colours{};
    Sprite sprite{};
    std::optional<std::uint32_t> layer{};
    /// Where it was last put into a layer. That orders the objects.
    std::uint64_t rank = 0;
};

/// A name, and the objects that it stands for.
struct Symbol {
    enum class Kind : std::uint8_t {
        One,
        /// Made with `or`.
        Property,
        /// Made with `and`.
        Aggregate
    };

    /// In lower case.
    std::string name;
    std::string spelling;
    std::size_t offset = 0;
    int line = 0;
    Kind kind = Kind::One;
    std::vector<ObjectId> objects{};
};

/// The word before a name in a rule. The first five are the motions.
enum class Modifier : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Action,
    None,
    No,
    Stationary,
    Random,
    RandomDirection,
    // As seen along the rule.
    Forwards,
    Backwards,
    ToTheLeft,
    ToTheRight,
    // Each of these stands for several motions.
    Parallel,
    Perpendicular,
    Horizontal,
    Vertical,
    Orthogonal,
    Moving
};

struct Term {
    Modifier modifier = Modifier::None;
    SymbolId symbol = 0;
    std::size_t offset = 0;
};

struct CellSyntax {
    std::vector<Term> terms{};
    bool is_ellipsis = false;
    std::size_t offset = 0;
};

using PatternSyntax = std::vector<CellSyntax>;

struct RuleSyntax {
    std::size_t offset = 0;
    int line = 0;
    /// The line of the first rule of its group.
    int group = 0;
    std::vector<Motion> directions{};
    bool is_late = false;
    bool is_rigid = false;
    bool is_random = false;
    std::vector<PatternSyntax> left{};
    /// Empty, or of the same shape.
    std::vector<PatternSyntax> right{};
    std::uint32_t effects = 0;
    std::string message{};
};

struct LoopSyntax {
    std::size_t offset = 0;
    int first_line = 0;
    /// 0 while it is open.
    int last_line = 0;
};

struct WinSyntax {
    WinCondition::Kind kind = WinCondition::Kind::Some;
    SymbolId subject = 0;
    std::optional<SymbolId> place{};
    int line = 0;
};

struct Syntax {
    Prelude prelude;
    std::vector<Object> objects;
    std::vector<Symbol> symbols;
    std::unordered_map<std::string, SymbolId> symbols_by_name;
    std::uint32_t layer_count = 0;
    /// The effects of the sounds that are declared.
    std::uint32_t sounds = 0;
    std::vector<RuleSyntax> rules;
    std::vector<LoopSyntax> loops;
    std::vector<WinSyntax> win_conditions;

    /// The start of the line before which a new entry of the legend belongs. Empty if there is no legend.
    std::optional<std::size_t> legend_end;
    /// The heading of the levels, from its line of equals signs to the end of its own line. Empty if there is
    /// none.
    std::optional<std::pair<std::size_t, std::size_t>> levels_heading;

    std::optional<SymbolId> find(const std::string& name) const {
        const auto found = symbols_by_name.find(name);
        return found == symbols_by_name.end() ? std::nullopt : std::optional(found->second);
    }
    const Symbol& symbol_of(ObjectId object) const { return symbols[objects[object].symbol]; }
};

}  // namespace ludolog::puzzlescript
