#include "domain/games/puzzlescript/rules.hpp"

#include <set>

#include "domain/game/changes.hpp"
#include "domain/games/puzzlescript/art.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/language/outline.hpp"
#include "domain/games/puzzlescript/language/parser.hpp"
#include "domain/games/puzzlescript/legend.hpp"

namespace ludolog::puzzlescript {
namespace {

std::string as_one_text(const std::vector<std::string>& messages) {
    std::string text;
    for (const std::string& each : messages)
        text.append(&each == &messages.front() ? "" : message_separator).append(each);
    return text;
}

std::string things_of(char32_t glyph, const Script& script) {
    const Mix mix = script.mix_of(glyph);
    return mix.empty() ? in_quotes(spelling_of(glyph, script)) : printable(describe(mix, script));
}

std::string meaning_of_glyphs(const Level& level) {
    std::string text;
    for (const char32_t glyph : std::set<char32_t>(level.rows.begin(), level.rows.end()))
        text.append(describe(level.source->mix_of(glyph), *level.source)) += '\n';
    return text;
}

Highlights highlights_of(std::string_view text) {
    Highlights all;
    Report unheard({});
    unheard.close();
    parse(text, unheard, &all);
    return all;
}

/// An entry of the legend for one glyph.
bool defines_a_glyph(std::string_view line) {
    line = trimmed(line);
    return !line.empty() && take_glyph(line) != "=" && trimmed(line).starts_with('=');
}

}  // namespace

GameInfo Rules::info() {
    return {.name = name,
            .title = tr("PuzzleScript"),
            .tagline = tr("Your own game, from a text file, or a Sokoban collection.")};
}

Scene Rules::cover(const Look& /*look*/) {
    const Level level = new_game();
    return draw_board(level.cells(), {{1, 1}, 6, 4}, *level.source);
}

std::vector<Property> Rules::properties(const Level& level) {
    std::vector<Property> all{Property::number("width", tr("Columns"), level.rows.width(), 1, max_side),
                              Property::number("height", tr("Rows"), level.rows.height(), 1, max_side)};
    if (is_sokoban(*level.source)) return all;
    for (Property& each : properties_of(intent_of(level.captions), tr("Fewest moves"), tr("Needs rules")))
        all.push_back(std::move(each));
    all.push_back(Property::text("message", tr("Message"), as_one_text(level.captions.messages)));
    if (!level.captions.closing.empty())
        all.push_back(Property::text("closing", tr("At the end"), as_one_text(level.captions.closing)));
    all.push_back(Property::toggle("endless", tr("Endless"), level.captions.is_endless()));
    return all;
}

Changes Rules::changes(const Level& before, const Level& after) {
    const std::optional<char32_t> blank = blank_glyph(*after.source);
    const auto without_blanks = [&](Rows rows) {
        std::replace(rows.begin(), rows.end(), blank.value_or(0), char32_t{0});
        return rows;
    };
    Changes changes =
        grid_changes(without_blanks(before.rows), without_blanks(after.rows), [&](char32_t was, char32_t is) {
            if (was == 0) return tr("Added {things}", things_of(is, *after.source));
            if (is == 0) return tr("Removed {things}", things_of(was, *before.source));
            return tr("Changed {before} to {after}", things_of(was, *before.source),
                      things_of(is, *after.source));
        });
    const auto others = [](std::vector<std::string> directives) {
        std::erase_if(directives, [](const std::string& each) {
            return same_ignoring_case(each, endless_directive) || states_intent(each);
        });
        return as_one_text(directives);
    };
    if (const std::string was = others(before.captions.directives), is = others(after.captions.directives);
        was != is)
        changes.push_back({tr("Directives: {before} → {after}", in_quotes(was), in_quotes(is))});
    return changes;
}

RuleSource Rules::source() {
    return {
        .text = [](const AnyLevel& level) -> const std::string& { return level.as<Level>().source->text; },
        .title = [](const AnyLevel& level) -> const std::string& {
            return level.as<Level>().source->syntax.prelude.title;
        },
        .meaning = [](const AnyLevel& level) { return meaning_of_glyphs(level.as<Level>()); },
        .faults = [](const AnyLevel& level) { return level.as<Level>().source->diagnostics; },
        .first_rule_line =
            [](const AnyLevel& level) {
                const std::vector<RuleSyntax>& rules = level.as<Level>().source->syntax.rules;
                return rules.empty() ? 1 : rules.front().line;
            },
        .highlight = highlights_of,
        .command =
            [](const AnyLevel& level, std::string_view text) {
                return LinesReplaced::between(level.as<Level>().source->text, with_plain_line_ends(text))
                    .command();
            },
        .with_text =
            [](const AnyLevel& level, std::string_view text) {
                Level changed = level.as<Level>();
                changed.source = Source(with_plain_line_ends(text));
                return AnyLevel(level.game(), std::move(changed));
            },
        .another_level =
            [](const AnyLevel& level) { return AnyLevel(level.game(), empty_room_like(level.as<Level>())); },
        .is_order_free = defines_a_glyph};
}

}  // namespace ludolog::puzzlescript
