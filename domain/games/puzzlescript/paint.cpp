#include "domain/core/language.hpp"
#include "domain/game/rows.hpp"
#include "domain/games/puzzlescript/edit.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/legend.hpp"

namespace ludolog::puzzlescript {
namespace {

/// The glyph that a word is, if the legend has it.
std::optional<char32_t> glyph_named(std::string_view word, const Script& script) {
    const char32_t first = folded(take_character(word).value_or(0));
    return word.empty() && script.glyphs.contains(first) && can_be_glyph(first) ? std::optional(first)
                                                                                : std::nullopt;
}

void put_on_top(Mix& mix, const Mix& added, const Script& script) {
    for (const ObjectId object : added) {
        std::erase_if(mix, [&](ObjectId other) {
            return script.program.layer_of[other] == script.program.layer_of[object];
        });
        mix.push_back(object);
    }
    std::sort(mix.begin(), mix.end());
}

Result<Mix> mix_named(const std::string& word, const Script& script) {
    Mix mix;
    const std::string names = folded(word);
    for (const std::string_view name :
         script.syntax.find(names) ? std::vector<std::string_view>{names} : split(names, '+')) {
        const std::optional<SymbolId> found = script.syntax.find(std::string(name));
        if (!found) {
            std::vector<std::string> glyphs;
            for (const char32_t glyph : glyphs_in_order(script)) glyphs.push_back(spelling_of(glyph, script));
            return Refusal{tr("{word} is neither an object nor one of the glyphs {glyphs}.", in_quotes(word),
                              printable(list_all(glyphs)))};
        }
        const Symbol& symbol = script.syntax.symbols[*found];
        if (symbol.kind == Symbol::Kind::Property)
            return Refusal{tr("{name} stands for any one of several objects. Name one of them.",
                              in_quotes(symbol.spelling))};
        put_on_top(mix, symbol.objects, script);
    }
    return mix;
}

std::string label_of(const Paint& paint, const std::string& things) {
    const std::string first = describe(paint.cells.front());
    const std::size_t count = paint.cells.size();
    switch (paint.kind) {
        case Paint::Kind::Erase:
            return count == 1 ? tr("Erase {cell}", first)
                              : trn("Erase {count} cell", "Erase {count} cells", count);
        case Paint::Kind::Remove:
            return count == 1 ? tr("Remove {things} at {cell}", things, first)
                              : trn("Remove {things} from {count} cell", "Remove {things} from {count} cells",
                                    count, things);
        default:
            return count == 1
                       ? tr("Put {things} at {cell}", things, first)
                       : trn("Put {things} in {count} cell", "Put {things} in {count} cells", count, things);
    }
}

std::string stored_label(const Paint& paint, const Mix& things, const Script& script) {
    const InEnglish stored;
    return label_of(paint, printable(describe(things, script)));
}

/// An English list of names, which have no spaces, in the spoken language.
std::string listed_anew(std::string_view list) {
    std::vector<std::string> names;
    for (const std::string_view word : split(list, ' '))
        if (word != "and") names.emplace_back(word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0)));
    return list_all(names);
}

Result<char32_t> painted_glyph(char32_t old, const Paint& paint, const Mix& things, const Script& script,
                               Legend& legend) {
    if (paint.kind == Paint::Kind::Erase) return legend.blank();
    if (paint.kind == Paint::Kind::Replace) {
        const std::optional<char32_t> glyph = glyph_named(paint.name, script);
        return glyph ? *glyph : legend.glyph_for(things);
    }
    Mix mix = script.mix_of(old);
    if (paint.kind == Paint::Kind::Add) put_on_top(mix, things, script);
    for (const ObjectId object : paint.kind == Paint::Kind::Remove ? things : Mix()) std::erase(mix, object);
    return mix == script.mix_of(old) ? old : legend.glyph_for(std::move(mix));
}

}  // namespace

/// Only the stored label tells what was painted, so it is matched against the English label of each kind.
std::string label_of(const Painted& painted) {
    if (painted.cells.empty()) return painted.label;
    for (const Paint::Kind kind : {Paint::Kind::Erase, Paint::Kind::Remove, Paint::Kind::Replace}) {
        const Paint paint{kind, {}, painted.cells};
        const std::string pattern = [&] {
            const InEnglish stored;
            return label_of(paint, "*");
        }();
        const std::vector<std::string_view> ends = split(pattern, '*');
        std::string_view things = painted.label;
        if (!things.starts_with(ends.front())) continue;
        things.remove_prefix(ends.front().size());
        return label_of(paint, listed_anew(things.substr(0, things.rfind(ends.back()))));
    }
    return painted.label;
}

Decision<Edit::Event> decide_paint(const Level& level, const Paint& paint) {
    const Script& script = *level.source;
    const Result<Mix> things = paint.kind == Paint::Kind::Erase ? Mix() : mix_named(paint.name, script);
    if (!things) return things.refusal();
    Legend legend(level);
    Painted painted{paint.cells, {}, stored_label(paint, *things, script)};
    for (const Cell cell : paint.cells) {
        if (const Outcome inside = require_cell(level.rows, cell); !inside) return inside.refusal();
        const Result<char32_t> glyph = painted_glyph(level.rows[cell], paint, *things, script, legend);
        if (!glyph) return glyph.refusal();
        painted.glyphs.push_back(*glyph);
    }
    std::vector<Edit::Event> events{std::move(painted)};
    if (!legend.new_entries().empty())
        events.emplace_back(LinesReplaced{legend.line(), 0, legend.new_entries()});
    return events;
}

}  // namespace ludolog::puzzlescript
