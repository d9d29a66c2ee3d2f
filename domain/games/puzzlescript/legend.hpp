#pragma once

// Glyphs for what is painted.

#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

/// The first glyph that stands for nothing but a background, if there is one.
std::optional<char32_t> blank_glyph(const Script& script);

/// In the order of their definitions.
std::vector<char32_t> glyphs_in_order(const Script& script);

/// "Crate and Target".
std::string describe(const Mix& mix, const Script& script);

/// Finds glyphs for the mixes that are painted on a board, and makes up those that the legend lacks.
class Legend {
public:
    explicit Legend(const Level& level);

    Result<char32_t> glyph_for(Mix mix);
    Result<char32_t> blank();
    /// The line before which the new entries go, from 1.
    int line() const;
    const std::vector<std::string>& new_entries() const { return entries_; }

private:
    Mix without_usual_background(Mix mix) const;
    std::optional<char32_t> free_glyph(const std::string& meaning) const;

    const Script& script_;
    /// What the board's cells get that name no background.
    std::optional<ObjectId> background_;
    std::map<Mix, char32_t> glyphs_;
    std::u32string taken_;
    std::vector<std::string> entries_;
};

}  // namespace ludolog::puzzlescript
