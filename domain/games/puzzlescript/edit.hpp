#pragma once

#include <variant>

#include "domain/game/editor.hpp"
#include "domain/game/intent.hpp"
#include "domain/game/machine.hpp"
#include "domain/game/source.hpp"
#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

struct Paint {
    enum class Kind : std::uint8_t { Replace, Add, Remove, Erase };

    Kind kind = Kind::Replace;
    /// A glyph, or any other name.
    std::string name;
    std::vector<Cell> cells;
};

struct Resize {
    std::optional<int> width;
    std::optional<int> height;
};

struct SetMessages {
    bool are_closing = false;
    std::vector<std::string> messages;
};

struct SetEndless {
    bool is_endless = false;
};

struct Painted {
    static constexpr std::uint16_t tag = 1;
    std::vector<Cell> cells;
    /// One for each.
    std::vector<char32_t> glyphs;
    /// For the history, in English.
    std::string label;
    void serialize(auto& archive, unsigned /*version*/) { archive(cells, glyphs, label); }
};

struct BoardSet {
    static constexpr std::uint16_t tag = 2;
    Rows rows;
    void serialize(auto& archive, unsigned /*version*/) { archive(rows); }
};

/// It is its own command. Lines count from 1.
struct LinesReplaced {
    static constexpr std::uint16_t tag = 3;
    int first = 1;
    int count = 0;
    std::vector<std::string> lines;

    static LinesReplaced between(std::string_view before, std::string_view after);
    /// Empty if the text has no such lines.
    std::optional<std::string> applied_to(std::string_view text) const;
    std::string command() const;
    void serialize(auto& archive, unsigned /*version*/) { archive(first, count, lines); }
};

struct CaptionsSet {
    static constexpr std::uint16_t tag = 4;
    Captions captions;
    void serialize(auto& archive, unsigned /*version*/) { archive(captions); }
};

struct Edit : Editor<Level> {
    using Command =
        std::variant<Paint, Resize, LinesReplaced, SetMessages, SetEndless, SetIntent, HeadingSet>;
    using Event = std::variant<Painted, BoardSet, LinesReplaced, CaptionsSet, HeadingSet,
                               LevelReplaced<Level>, OwnKeysSet>;

    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Level& level, const Command& command, Random& chance);
    static bool apply(Level& level, const Event& event);
    /// Without the rules, which are most of a level and seldom change.
    static std::vector<Event> replacement(const Level& before, const Level& after);
    static std::string label(std::span<const Event> events);
    static Position position(const Level& level);
    static std::unique_ptr<View> make_view();
    static CanvasRules canvas_rules();
    static Drawing drawing(const Level& level);
    static Result<Level> redrawn(Level level, const Drawing& drawing);
};

/// Between the messages of a level, where they are one text.
constexpr std::string_view message_separator = " | ";

/// A glyph as the name of a thing in a drawing, which is one word and no number.
std::string thing_name(char32_t glyph);
std::optional<char32_t> glyph_of_thing(std::string_view name);

Decision<Edit::Event> decide_paint(const Level& level, const Paint& paint);
/// In the spoken language.
std::string label_of(const Painted& painted);
LinesReplaced parse_lines(CommandReader& words);

}  // namespace ludolog::puzzlescript
