#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

bool is_sound_event(std::string_view word) {
    return effect_named(word) >= FirstSound ||
           is_among(word, {"undo", "restart", "cancel", "titlescreen", "startgame", "endgame", "startlevel",
                           "endlevel", "showmessage", "closemessage"});
}

Token next_sound_word(Parsing& parsing) {
    return parsing.scanner.at_line_end() ? Token{{}, {}, parsing.scanner.offset()}
                                         : parsing.take_unexpected();
}

/// Reads what an object does to make the sound, and gives the word after that.
std::optional<Token> parse_cause(Parsing& parsing, const Token& name) {
    const std::optional<SymbolId> symbol = parsing.look_up(name);
    if (!symbol) return std::nullopt;
    if (parsing.syntax.symbols[*symbol].kind == Symbol::Kind::Aggregate)
        parsing.report.error(
            name.offset, "bad-sound",
            tr("{name} stands for several objects together, and a sound belongs to one. Name one of them.",
               name.quoted()));
    const Token verb = next_sound_word(parsing);
    if (verb.empty()) return verb;
    if (!is_among(verb.text, {"move", "cantmove", "action", "create", "destroy"})) {
        parsing.report.error(
            verb.offset, "bad-sound",
            tr("After an object comes move, cantmove, action, create or destroy, and not {word}.",
               verb.quoted()));
        return std::nullopt;
    }
    parsing.scanner.highlight(verb, Highlight::Kind::Keyword);
    Token next = next_sound_word(parsing);
    for (; verb.text.ends_with("move") &&
           is_among(next.text, {"up", "down", "left", "right", "horizontal", "vertical", "orthogonal"});
         next = next_sound_word(parsing))
        parsing.scanner.highlight(next, Highlight::Kind::Direction);
    return next;
}

}  // namespace

void parse_sound_line(Parsing& parsing) {
    const Token first = parsing.scanner.take_name();
    if (first.empty() ||
        (parsing.scanner.at_line_end() && (is_sound_event(first.text) || parsing.syntax.find(first.text))))
        return parsing.report.warning(
            first.offset, "ignored",
            tr("This line is left out. A sound is written like \"Crate move 36772507\"."));
    if (is_sound_event(first.text)) parsing.scanner.highlight(first, Highlight::Kind::Command);
    const std::optional<Token> seed =
        is_sound_event(first.text) ? next_sound_word(parsing) : parse_cause(parsing, first);
    if (!seed) return;
    if (seed->empty() || seed->text.find_first_not_of("0123456789") != std::string::npos)
        return parsing.report.error(seed->offset, "bad-sound",
                                    tr("The sound's number belongs here, such as 36772507."));
    parsing.scanner.highlight(*seed, Highlight::Kind::Number);
    parsing.syntax.sounds |= effect_named(first.text);
    if (!parsing.scanner.at_line_end())
        parsing.report.error(parsing.scanner.offset(), "bad-sound",
                             tr("A sound ends with its number. Remove the rest of the line."));
}

}  // namespace ludolog::puzzlescript
