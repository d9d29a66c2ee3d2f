#include "domain/games/puzzlescript/level.hpp"

#include "domain/game/rows.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"

namespace ludolog::puzzlescript {
namespace {

bool is_one_line(std::string_view text) {
    return text.find('\n') == std::string_view::npos && !text.ends_with('\r');
}

std::vector<std::string> read_lines(const Value* list, std::string_view key) {
    std::vector<std::string> lines;
    if (list == nullptr) return lines;
    for (const Value& line : list->as_list(in_quotes(key))) {
        lines.push_back(line.as_text(tr("A line")));
        if (!is_one_line(lines.back()))
            throw BadInput("bad-value",
                           tr("Each text in {key} is one line, without its end.", in_quotes(key)),
                           line.offset());
    }
    return lines;
}

}  // namespace

Source::Source() {
    static const auto nothing = std::make_shared<const Script>(compile({}));
    script_ = nothing;
}

bool Captions::is_endless() const {
    return std::any_of(directives.begin(), directives.end(),
                       [](const std::string& each) { return same_ignoring_case(each, endless_directive); });
}

bool Captions::is_sound() const {
    const auto are_lines = [](const std::vector<std::string>& all) {
        return std::all_of(all.begin(), all.end(),
                           [](const std::string& each) { return is_one_line(each) && is_utf8(each); });
    };
    return are_lines(messages) && are_lines(closing) && are_lines(directives);
}

bool can_be_glyph(char32_t character) {
    const bool is_character = character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
    return is_character && character >= ' ' && !is_space(character) && character != '(';
}

bool Level::is_sound() const {
    const std::string& text = source->text;
    return rows.is_sound(max_side, max_side) && rows.size() <= most_cells &&
           std::all_of(rows.begin(), rows.end(),
                       [](char32_t each) { return can_be_glyph(each) && folded(each) == each; }) &&
           (text.empty() || text.ends_with('\n')) && text.find("\r\n") == std::string::npos &&
           is_utf8(text) && captions.is_sound();
}

void check_board_size(std::int64_t width, std::int64_t height, std::size_t offset) {
    if (width * height != 1) check_grid_size(width, height, {max_side, max_side}, offset);
    if (width * height > most_cells)
        throw BadInput(
            "too-large",
            tr("A board has at most {most} cells, not {width}×{height}.", most_cells, width, height), offset);
}

std::string spelling_of(char32_t glyph, const Script& script) {
    const auto found = script.glyphs.find(glyph);
    return found == script.glyphs.end() ? spelt(glyph) : script.syntax.symbols[found->second].spelling;
}

Level read_level(Fields& fields) {
    std::string text;
    for (const std::string& line : read_lines(&fields.required("rules"), "rules")) text.append(line) += '\n';
    const Value& rows = fields.required("rows");
    const auto glyph_of = [](std::string_view spelling) {
        const std::optional<char32_t> glyph = take_character(spelling);
        return glyph && can_be_glyph(*glyph) ? std::optional(folded(*glyph)) : std::nullopt;
    };
    Level level{
        {},
        Source(text),
        read_rows<char32_t>(rows, {max_side, max_side}, glyph_of, tr("Use the glyphs of the legend.")),
        {read_lines(fields.optional("messages"), "messages"),
         read_lines(fields.optional("closing"), "closing"),
         read_lines(fields.optional("directives"), "directives")}};
    if (const Intent intent = read_intent(fields); !intent.empty()) set_intent(level.captions, intent);
    check_board_size(level.rows.width(), level.rows.height(), rows.offset());
    return level;
}

Value::Object write_level(const Level& level) {
    std::vector<std::string_view> lines = split(level.source->text, '\n');
    lines.pop_back();
    Value::Object object{{"rows", Value::list_of(write_rows(level.rows, [&](char32_t glyph) {
                              return spelling_of(glyph, *level.source);
                          }))}};
    write_intent(intent_of(level.captions), object);
    auto [messages, closing, directives] = level.captions;
    std::erase_if(directives, states_intent);
    for (const auto& [key, texts] : {std::pair("messages", &messages), std::pair("closing", &closing),
                                     std::pair("directives", &directives)}) {
        if (!texts->empty()) object.push_back({key, Value::list_of(*texts)});
    }
    object.push_back({"rules", Value::list_of(lines)});
    return object;
}

}  // namespace ludolog::puzzlescript
