#pragma once

#include "domain/core/result.hpp"
#include "domain/game/heading.hpp"
#include "domain/game/verdict.hpp"
#include "domain/games/puzzlescript/language/script.hpp"

namespace ludolog::puzzlescript {

constexpr int max_side = 1000;
constexpr int most_cells = 65'536;

/// A game's text without its levels, which is stored, and what that compiles to.
class Source {
public:
    Source();
    /// Its lines end in line feeds.
    explicit Source(std::string_view text) : script_(shared_script(text)) {}

    const Script& operator*() const { return *script_; }
    const Script* operator->() const { return script_.get(); }
    const std::shared_ptr<const Script>& shared() const { return script_; }

    bool operator==(const Source& other) const {
        return script_ == other.script_ || script_->text == other->text;
    }
    void serialize(auto& archive, unsigned /*version*/) {
        std::string_view text = script_->text;
        archive(text);
        if (text.data() != script_->text.data()) script_ = shared_script(text);
    }

private:
    std::shared_ptr<const Script> script_;
};

using Rows = Grid<char32_t>;

/// What a file says of a board, besides its title and its author.
struct Captions {
    /// Shown at its start, and after the last board of a game.
    std::vector<std::string> messages{};
    std::vector<std::string> closing{};
    /// What follows "ludolog" in its comments, such as "endless".
    std::vector<std::string> directives{};

    bool is_endless() const;
    bool is_sound() const;

    bool operator==(const Captions&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(messages, closing, directives); }
};

constexpr std::string_view endless_directive = "endless";

/// One board with the rules that it is played by. The rules may have errors, and the board glyphs that they
/// do not define: `check` reports both.
struct Level {
    static constexpr std::uint16_t tag = 1;

    Heading heading{};
    Source source{};
    /// Glyphs, in lower case.
    Rows rows{1, 1, U'.'};
    Captions captions{};

    Cells cells() const { return source->cells_of(rows); }
    bool is_sound() const;

    bool operator==(const Level&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(heading, source, rows, captions); }
};

/// Whether a character can stand in a row of a file at all.
bool can_be_glyph(char32_t character);
/// Throws BadInput, at `offset`.
void check_board_size(std::int64_t width, std::int64_t height, std::size_t offset);

/// A glyph as the legend spells it.
std::string spelling_of(char32_t glyph, const Script& script);

Verdict check(const Level& level);

Level read_level(Fields& fields);
Value::Object write_level(const Level& level);

}  // namespace ludolog::puzzlescript
