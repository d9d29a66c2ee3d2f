#pragma once

#include <map>
#include <memory>

#include "domain/core/diagnostic.hpp"
#include "domain/games/puzzlescript/engine/cells.hpp"
#include "domain/games/puzzlescript/language/syntax.hpp"

namespace ludolog::puzzlescript {

/// Objects that share a cell, in order.
using Mix = std::vector<ObjectId>;

/// A game without its levels, compiled. With errors it is still whole enough to be drawn and run.
struct Script {
    static constexpr std::size_t most_bytes = std::size_t{1} << 20U;

    std::string text;
    /// By the lines and columns of the text.
    Diagnostics diagnostics;
    /// Its objects are in the order of their layers.
    Syntax syntax;
    Program program;
    /// The names of one character that a board can use, in lower case.
    std::map<char32_t, SymbolId> glyphs;
    /// What fills a board that has no background of its own.
    std::optional<ObjectId> background;

    bool has_errors() const { return first_error(diagnostics) != nullptr; }
    bool can_be_won() const { return !program.win_conditions.empty() || (program.effects & Win) != 0; }
    bool is_in_background(ObjectId object) const {
        return background && program.layer_of[object] == program.layer_of[*background];
    }
    const std::string& name_of(ObjectId object) const { return syntax.symbol_of(object).name; }
    /// Empty for what is no glyph.
    Mix mix_of(char32_t glyph) const;

    std::optional<ObjectId> background_in(char32_t glyph) const;
    /// What the cells get that name no background: the first that any names, column by column.
    std::optional<ObjectId> usual_background(const Grid<char32_t>& rows) const;
    /// The board that some glyphs stand for. Each cell gets a background.
    Cells cells_of(const Grid<char32_t>& rows) const;
};

Script compile(std::string text);

/// The same. Every level of a file has the same text, and so does each step of its edit, so a thread keeps
/// what it has compiled last.
std::shared_ptr<const Script> shared_script(std::string_view text);

}  // namespace ludolog::puzzlescript
