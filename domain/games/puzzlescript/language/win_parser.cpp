#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {

void parse_win_line(Parsing& parsing) {
    std::vector<Token> words;
    while (!parsing.scanner.at_comment_or_line_end() && words.size() < 5)
        words.push_back(parsing.take_unexpected());
    const auto refuse = [&](const Token& word) {
        parsing.report.error(word.offset, "bad-win-condition",
                             tr("A win condition is \"all\", \"some\" or \"no\", a name, and perhaps \"on\" "
                                "with another, as in \"all Target on Crate\"."));
    };
    if (!is_among(words[0].text, {"all", "some", "any", "no"}) || words.size() == 1) return refuse(words[0]);
    if (words.size() > 2 && words[2].text != "on") return refuse(words[2]);
    if (words.size() > 4) return refuse(words[4]);
    if (words.size() == 3)
        parsing.report.warning(words[2].offset, "ignored",
                               tr("No name follows this \"on\", so it is left out."));

    parsing.scanner.highlight(words[0], Highlight::Kind::Keyword);
    const std::optional<SymbolId> subject = parsing.look_up(words[1]);
    if (words.size() > 2) parsing.scanner.highlight(words[2], Highlight::Kind::Keyword);
    const std::optional<SymbolId> place = words.size() == 4 ? parsing.look_up(words[3]) : std::nullopt;
    if (!subject || (words.size() == 4 && !place)) return;
    WinSyntax condition{WinCondition::Kind::Some, *subject, place, parsing.scanner.line()};
    if (words[0].text == "all") condition.kind = WinCondition::Kind::All;
    if (words[0].text == "no") condition.kind = WinCondition::Kind::No;
    parsing.syntax.win_conditions.push_back(condition);
}

}  // namespace ludolog::puzzlescript
