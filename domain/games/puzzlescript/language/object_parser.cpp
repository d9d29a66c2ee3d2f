#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/colours.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr int lines_before_a_sprite = 2;
constexpr std::size_t most_colours = 10;
constexpr Colour missing_colour = rgb(0xFF00FF);

bool is_pixel(char32_t character) {
    return character == '.' || (character >= '0' && character <= '9');
}

}  // namespace

void ObjectParser::parse_line() {
    // The next object may follow one without a sprite at once.
    if (lines_ == lines_before_a_sprite && !is_pixel(parsing_.scanner.peek())) end_object();
    if (lines_ == 0) return parse_names();
    if (lines_ == 1) {
        parse_colours();
    } else {
        parse_sprite_row();
    }
    if (++lines_ == lines_before_a_sprite + sprite_side) end_object();
}

void ObjectParser::end_object() {
    if (lines_ == 0) return;
    if (lines_ == 1)
        parsing_.report.error(
            name_.offset, "bad-colour",
            is_pixel(static_cast<unsigned char>(name_.text.front()))
                ? tr("{row} is read as a new object. A sprite has five rows, right under its colours.",
                     name_.quoted())
                : tr("{name} has no colour. Write one or more on the very next line.", name_.quoted()));
    const int rows = lines_ - lines_before_a_sprite;
    if (rows > 0 && (rows < sprite_side || has_odd_row_))
        parsing_.report.warning(
            name_.offset, "sprite-size",
            tr("The sprite of {name} should have five rows of five pixels.", name_.quoted()));
    if (object_.colours.empty()) object_.colours.push_back(missing_colour);
    if (rows <= 0) object_.sprite.fill(object_.colours.front());
    if (id_) parsing_.syntax.objects[*id_] = std::move(object_);
    lines_ = 0;
}

void ObjectParser::parse_names() {
    Scanner& scanner = parsing_.scanner;
    name_ = scanner.take_name();
    if (name_.empty()) {
        const Token junk = scanner.take_up_to_comment();
        return parsing_.report.warning(
            junk.offset, "ignored",
            tr("{text} is left out. A sprite has five rows, and an object's name only letters and digits.",
               junk.quoted()));
    }
    lines_ = 1;
    object_ = {};
    has_odd_row_ = false;
    id_.reset();
    std::vector<Object>& objects = parsing_.syntax.objects;
    if (objects.size() == most_objects)
        return parsing_.report.error(name_.offset, "too-large",
                                     tr("A game has at most {most} objects.", most_objects));
    const auto id = static_cast<ObjectId>(objects.size());
    const std::optional<SymbolId> symbol = parsing_.define(name_, Symbol::Kind::One, {id});
    if (!symbol) return;
    id_ = id;
    object_.symbol = *symbol;
    objects.emplace_back();
    while (!scanner.at_line_end()) {
        const Token alias = scanner.take_word();
        if (alias.text.starts_with("copy:")) parsing_.report.dialect(alias.offset, "copy:");
        parsing_.define(alias, Symbol::Kind::One, {id});
    }
}

void ObjectParser::parse_colours() {
    Scanner& scanner = parsing_.scanner;
    while (!scanner.at_line_end()) {
        // Codes need no space between them.
        bool is_first = true;
        const Token word = scanner.take_while([&](char32_t each) {
            return std::exchange(is_first, false) ||
                   (!is_space(each) && each != '#' && each != '(' && each != ')');
        });
        const std::optional<Colour> colour = find_colour(word.text, parsing_.syntax.prelude.palette);
        object_.colours.push_back(colour.value_or(missing_colour));
        if (object_.colours.size() == most_colours + 1)
            parsing_.report.error(
                word.offset, "bad-colour",
                tr("{name} has more than ten colours, and a sprite has only the digits 0 to 9 for them.",
                   name_.quoted()));
        if (colour) scanner.highlight(word, Highlight::Kind::Text);
        if (colour || parsing_.report.is_full()) continue;
        if (word.text.starts_with('#') && word.text.size() == 9) {
            parsing_.report.dialect(word.offset, word.spelling);
            continue;
        }
        const std::string advice = suggestion(word.text, colour_names());
        parsing_.report.error(
            word.offset, "bad-colour",
            sentences(
                {tr("The line under {name} is for its colours, and {word} is none.", name_.quoted(),
                    word.quoted()),
                 advice.empty() ? tr("Use a name such as darkblue, or a code such as #1d2b53.") : advice}));
    }
}

void ObjectParser::parse_sprite_row() {
    Scanner& scanner = parsing_.scanner;
    int column = 0;
    for (; !scanner.at_line_end() && column <= sprite_side; ++column) {
        if (!is_pixel(scanner.peek()))
            return parsing_.report.error(
                scanner.offset(), "bad-sprite",
                tr("The sprite of {name} needs five rows of digits and dots, and this is not one.",
                   name_.quoted()));
        const Token pixel = scanner.take(1);
        if (pixel.text == "." || column == sprite_side) continue;
        scanner.highlight(pixel, Highlight::Kind::Number);
        if (const auto colour = static_cast<std::size_t>(pixel.text.front() - '0');
            colour < object_.colours.size()) {
            const int place = (lines_ - lines_before_a_sprite) * sprite_side + column;
            object_.sprite.at(static_cast<std::size_t>(place)) = object_.colours[colour];
        } else {
            parsing_.report.error(
                pixel.offset, "bad-sprite",
                tr("{name} has no colour {digit}. They count from 0, so add one or use a smaller digit.",
                   name_.quoted(), colour));
        }
    }
    has_odd_row_ = has_odd_row_ || column != sprite_side;
}

}  // namespace ludolog::puzzlescript
