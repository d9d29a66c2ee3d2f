#include "domain/games/puzzlescript/language/parser.hpp"

#include <bit>
#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

enum class Section : std::uint8_t { Prelude, Objects, Legend, Sounds, Layers, Rules, WinConditions, Levels };

constexpr std::array<std::string_view, 8> headings{
    "", "OBJECTS", "LEGEND", "SOUNDS", "COLLISIONLAYERS", "RULES", "WINCONDITIONS", "LEVELS"};

std::string_view heading_of(Section section) {
    return headings.at(static_cast<std::size_t>(section));
}

unsigned bit_of(Section section) {
    return 1U << static_cast<unsigned>(section);
}

/// The one whose heading a line starts with.
std::optional<Section> section_at(std::string_view line) {
    for (std::size_t index = 1; index < headings.size(); ++index) {
        if (!same_ignoring_case(line.substr(0, headings[index].size()), headings[index])) continue;
        line.remove_prefix(headings[index].size());
        if (!line.empty() && is_name_character(take_character(line).value_or(0))) break;
        return static_cast<Section>(index);
    }
    return std::nullopt;
}

class Parser {
public:
    Parser(std::string_view text, Report& report, Highlights* highlights)
        : parsing_{Scanner(text, highlights), report} {}

    Syntax run() && {
        Scanner& scanner = parsing_.scanner;
        while (section_ != Section::Levels && scanner.next_line()) {
            if (!scanner.starts_in_a_comment()) last_clean_start_ = scanner.line_start();
            if (std::exchange(ends_legend_, ends_legend_ && scanner.starts_in_a_comment()) && !ends_legend_)
                parsing_.syntax.legend_end = scanner.line_start();
            parse_line();
        }
        leave_section();
        report_brackets();
        return std::move(parsing_.syntax);
    }

private:
    void parse_line() {
        Scanner& scanner = parsing_.scanner;
        if (scanner.at_line_end()) {
            if (scanner.is_blank()) objects_.end_object();
            return;
        }
        const std::optional<std::size_t> ruler_above = std::exchange(ruler_start_, std::nullopt);
        if (scanner.peek() == '=') {
            ruler_start_ = last_clean_start_;
            scanner.highlight(scanner.take_while([](char32_t each) { return each == '='; }),
                              Highlight::Kind::Comment);
            return expect_line_end(
                tr("A line that starts with an equals sign is only a divider. Remove the rest of it."));
        }
        if (const std::optional<Section> next = section_at(scanner.ahead())) {
            enter(*next);
            if (section_ == Section::Levels)
                parsing_.syntax.levels_heading = {ruler_above.value_or(last_clean_start_),
                                                  scanner.line_limit()};
            return;
        }
        switch (section_) {
            case Section::Prelude: return prelude_.parse_line();
            case Section::Objects: return objects_.parse_line();
            case Section::Legend: ends_legend_ = true; return parse_legend_line(parsing_);
            case Section::Sounds: return parse_sound_line(parsing_);
            case Section::Layers: return parse_layer_line(parsing_);
            case Section::Rules: return parse_rule_line(parsing_);
            default: return parse_win_line(parsing_);
        }
    }

    void expect_line_end(std::string message) {
        if (!parsing_.scanner.at_line_end())
            parsing_.report.error(parsing_.scanner.offset(), "syntax", std::move(message));
    }

    void leave_section() {
        if (section_ == Section::Prelude) prelude_.finish();
        objects_.end_object();
    }

    void enter(Section next) {
        leave_section();
        const Token word = parsing_.scanner.take_name();
        parsing_.scanner.highlight(word, Highlight::Kind::Heading);
        const auto before = static_cast<Section>(static_cast<int>(next) - 1);
        if ((seen_ & bit_of(next)) != 0) {
            parsing_.report.error(
                word.offset, "section-order",
                tr("There is a {heading} section already. Join the two.", heading_of(next)));
        } else if (next == Section::Objects ? seen_ != bit_of(before) : (seen_ & bit_of(before)) == 0) {
            parsing_.report.error(word.offset, "section-order",
                                  next == Section::Objects
                                      ? tr("OBJECTS must be the first section. Move it up.")
                                      : tr("{heading} must come after {other}. Put that heading above it, "
                                           "even if nothing stands under it.",
                                           heading_of(next), heading_of(before)));
        }
        seen_ |= bit_of(next);
        section_ = next;
        if (next == Section::Legend) ends_legend_ = true;
        expect_line_end(tr("{heading} starts a section, and needs a line of its own. It cannot be a name.",
                           heading_of(next)));
    }

    void report_brackets() {
        for (const std::size_t offset : parsing_.scanner.strays())
            parsing_.report.warning(offset, "stray-bracket",
                                    tr("This bracket closes no comment. Remove it."));
        if (const std::optional<std::size_t> start = parsing_.scanner.open_comment();
            start && section_ != Section::Levels)
            parsing_.report.error(
                *start, "open-comment",
                tr("This comment is never closed, so it hides the rest of the game. Add a \")\"."));
    }

    Parsing parsing_;
    PreludeParser prelude_{parsing_};
    ObjectParser objects_{parsing_};
    Section section_ = Section::Prelude;
    unsigned seen_ = bit_of(Section::Prelude);
    /// Of the last line that did not start inside a comment.
    std::size_t last_clean_start_ = 0;
    /// Of the last line of code, if that was a divider.
    std::optional<std::size_t> ruler_start_;
    /// The last line of code was the legend's.
    bool ends_legend_ = false;
};

}  // namespace

Syntax parse(std::string_view text, Report& report, Highlights* highlights) {
    return Parser(text, report, highlights).run();
}

int count_headings(std::string_view text) {
    unsigned seen = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        const std::string_view code = trimmed(line.substr(0, line.find('(')));
        if (const std::optional<Section> section = section_at(code);
            section && heading_of(*section).size() == code.size())
            seen |= bit_of(*section);
    }
    return std::popcount(seen);
}

}  // namespace ludolog::puzzlescript
