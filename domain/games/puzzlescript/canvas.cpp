#include "domain/games/puzzlescript/edit.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/legend.hpp"

namespace ludolog::puzzlescript {

std::string thing_name(char32_t glyph) {
    return fmt::format("'{}'", spelt(glyph));
}

std::optional<char32_t> glyph_of_thing(std::string_view name) {
    if (!name.starts_with('\'')) return std::nullopt;
    name.remove_prefix(1);
    const char32_t glyph = name.empty() ? 0 : folded(take_character(name).value_or(0));
    return name == "'" && can_be_glyph(glyph) ? std::optional(glyph) : std::nullopt;
}

CanvasRules Edit::canvas_rules() {
    return {.resizing = Resizing{{1, 1}, {max_side, max_side}}};
}

Drawing Edit::drawing(const Level& level) {
    Drawing all{{level.rows.width(), level.rows.height()}};
    const char32_t blank = blank_glyph(*level.source).value_or(U'.');
    for (int index = 0; index < level.rows.size(); ++index) {
        if (level.rows[index] != blank)
            all.things.push_back({thing_name(level.rows[index]), level.rows.cell_at(index)});
    }
    return all;
}

/// A glyph that the legend lacks is taken, since the rules may be half written. `check` reports it.
Result<Level> Edit::redrawn(Level level, const Drawing& drawing) {
    const auto [width, height] = drawing.size;
    if (width > max_side || height > max_side || width * height > most_cells)
        return Refusal{
            tr("A board has at most {most} cells, not {width}×{height}.", most_cells, width, height)};
    level.rows = Rows(width, height, blank_glyph(*level.source).value_or(U'.'));
    for (const Thing& thing : drawing.things) {
        const std::optional<char32_t> glyph = glyph_of_thing(thing.name);
        if (!glyph || thing.size != 1 || thing.layer != 0 || !level.rows.contains(thing.cell))
            return Refusal{tr("A cell takes one glyph, written in single quotes.")};
        level.rows[thing.cell] = *glyph;
    }
    return level;
}

}  // namespace ludolog::puzzlescript
