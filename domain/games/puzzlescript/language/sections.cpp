#include "domain/games/puzzlescript/language/sections.hpp"

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {
namespace {

bool is_keyword(std::string_view name) {
    return (effect_named(name) != 0 && name != "checkpoint") || is_among(name, {"up",
                                                                                "down",
                                                                                "left",
                                                                                "right",
                                                                                "v",
                                                                                "^",
                                                                                "<",
                                                                                ">",
                                                                                "...",
                                                                                "|",
                                                                                "[",
                                                                                "]",
                                                                                "late",
                                                                                "rigid",
                                                                                "no",
                                                                                "random",
                                                                                "randomdir",
                                                                                "horizontal",
                                                                                "vertical",
                                                                                "moving",
                                                                                "stationary",
                                                                                "parallel",
                                                                                "perpendicular",
                                                                                "action",
                                                                                "any",
                                                                                "all",
                                                                                "some",
                                                                                "objects",
                                                                                "legend",
                                                                                "sounds",
                                                                                "collisionlayers",
                                                                                "rules",
                                                                                "winconditions",
                                                                                "levels"});
}

}  // namespace

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::uint32_t effect_named(std::string_view word) {
    constexpr std::array<std::string_view, 17> names{
        "cancel", "restart", "win",  "again", "checkpoint", "message", "sfx0", "sfx1", "sfx2",
        "sfx3",   "sfx4",    "sfx5", "sfx6",  "sfx7",       "sfx8",    "sfx9", "sfx10"};
    const auto* found = std::find(names.begin(), names.end(), word);
    return found == names.end() ? 0 : 1U << static_cast<unsigned>(found - names.begin());
}

std::optional<SymbolId> Parsing::look_up(const Token& name) {
    const std::optional<SymbolId> found = syntax.find(name.text);
    if (found) scanner.highlight(name, Highlight::Kind::Name);
    if (found || report.is_full()) return found;
    std::vector<std::string> known;
    for (const Symbol& symbol : syntax.symbols) {
        if (symbol.name.size() > 2) known.push_back(symbol.name);
    }
    const std::string advice = suggestion(name.text, known);
    report.error(name.offset, "unknown-name",
                 sentences({tr("{name} is not defined above.", name.quoted()),
                            advice.empty() ? tr("Add it to OBJECTS or to the LEGEND.") : advice}));
    return std::nullopt;
}

std::optional<SymbolId> Parsing::define(const Token& name, Symbol::Kind kind, std::vector<ObjectId> objects) {
    scanner.highlight(name, Highlight::Kind::Name);
    const auto [entry, is_new] = syntax.symbols_by_name.emplace(name.text, syntax.symbols.size());
    if (!is_new) {
        report.error(
            name.offset, "duplicate-name",
            tr("{name} is defined already, on line {line}. Letter case makes no difference, so choose "
               "another name.",
               name.quoted(), syntax.symbols[entry->second].line));
        return std::nullopt;
    }
    // One character is mostly meant for the boards, where it does no harm.
    if (is_keyword(name.text) && (name.text.size() > 1 || kind == Symbol::Kind::Property))
        report.warning(
            name.offset, "keyword-name",
            tr("{name} is a word of the language, so a rule may not take it as this name. Choose another.",
               name.quoted()));
    syntax.symbols.push_back(
        {name.text, std::string(name.spelling), name.offset, scanner.line(), kind, std::move(objects)});
    return entry->second;
}

Token Parsing::take_unexpected() {
    const Token word = scanner.take_word();
    return word.empty() ? scanner.take_character() : word;
}

}  // namespace ludolog::puzzlescript
