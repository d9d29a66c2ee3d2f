#include <cmath>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/colours.hpp"
#include "domain/games/puzzlescript/language/sections.hpp"

namespace ludolog::puzzlescript {
namespace {

const std::vector<std::string>& keys_with_values() {
    static const std::vector<std::string> keys{"title",
                                               "author",
                                               "homepage",
                                               "background_color",
                                               "text_color",
                                               "color_palette",
                                               "key_repeat_interval",
                                               "realtime_interval",
                                               "again_interval",
                                               "flickscreen",
                                               "zoomscreen",
                                               "youtube"};
    return keys;
}

const std::vector<std::string>& switch_keys() {
    static const std::vector<std::string> keys{
        "run_rules_on_level_start", "require_player_movement", "noaction", "noundo", "norestart",
        "norepeat_action",          "throttle_movement",       "scanline", "debug",  "verbose_logging"};
    return keys;
}

bool is_of_a_dialect(std::string_view key) {
    const std::initializer_list<std::string_view> stems{"mouse_",
                                                        "level_select",
                                                        "sprite_size",
                                                        "tween_",
                                                        "smoothscreen",
                                                        "runtime_metadata",
                                                        "case_sensitive",
                                                        "local_radius",
                                                        "continue_is_level",
                                                        "font_size",
                                                        "custom_font",
                                                        "text_controls",
                                                        "text_message_continue",
                                                        "message_text_align",
                                                        "sitelock_",
                                                        "skip_title_screen",
                                                        "status_line",
                                                        "animate_interval",
                                                        "nokeyboard",
                                                        "keyhint_color",
                                                        "title_color",
                                                        "author_color",
                                                        "game_uri",
                                                        "debug_switch",
                                                        "allow_undo_level",
                                                        "auto_level_titles",
                                                        "enable_pause",
                                                        "load_images",
                                                        "level_title_style",
                                                        "show_level_title",
                                                        "export_options"};
    return is_among(key, {"tags", "mappings", "//"}) ||
           std::any_of(stems.begin(), stems.end(),
                       [&](std::string_view stem) { return key.starts_with(stem); });
}

std::optional<GridSize> screen_size_in(std::string_view text) {
    constexpr std::int64_t largest = 10'000;
    const std::vector<std::string_view> sides = split(text, 'x');
    const std::int64_t width = parse_integer(trimmed(sides.front())).value_or(0);
    const std::int64_t height = parse_integer(trimmed(sides.back())).value_or(0);
    if (sides.size() != 2 || width < 1 || height < 1) return std::nullopt;
    return GridSize{static_cast<int>(std::min(width, largest)), static_cast<int>(std::min(height, largest))};
}

}  // namespace

void PreludeParser::parse_line() {
    Scanner& scanner = parsing_.scanner;
    Token key = scanner.take_name();
    if (key.empty()) key = parsing_.take_unexpected();
    if (parse_switch(key)) return;
    std::vector<std::string> known = keys_with_values();
    if (std::find(known.begin(), known.end(), key.text) == known.end()) {
        if (is_of_a_dialect(key.text)) return parsing_.report.dialect(key.offset, key.spelling);
        known.insert(known.end(), switch_keys().begin(), switch_keys().end());
        const std::string advice = parsing_.report.is_full() ? "" : suggestion(key.text, known);
        return parsing_.report.error(
            key.offset, "unknown-setting",
            sentences({tr("{word} is not a setting.", key.quoted()),
                       advice.empty() ? tr("Above OBJECTS, other text must be a comment, in round brackets.")
                                      : advice}));
    }
    scanner.highlight(key, Highlight::Kind::Keyword);
    const Token value = scanner.take_up_to_comment();
    scanner.highlight(value, Highlight::Kind::Text);
    if (value.empty())
        return parsing_.report.error(key.offset, "syntax",
                                     tr("{setting} needs a value after it.", key.quoted()));
    if (!values_.insert_or_assign(key.text, value).second)
        parsing_.report.warning(
            key.offset, "repeated",
            tr("{setting} is set twice, and the last one counts. Remove the other.", key.quoted()));
    parse_value(key, value);
}

bool PreludeParser::parse_switch(const Token& key) {
    if (std::find(switch_keys().begin(), switch_keys().end(), key.text) == switch_keys().end()) return false;
    parsing_.scanner.highlight(key, Highlight::Kind::Keyword);
    Prelude& prelude = parsing_.syntax.prelude;
    if (key.text == "run_rules_on_level_start") prelude.runs_rules_at_start = true;
    if (key.text == "require_player_movement") prelude.requires_player_movement = true;
    if (key.text == "noaction") prelude.has_action = false;
    if (key.text == "noundo") prelude.has_undo = false;
    if (key.text == "norestart") prelude.has_restart = false;
    if (!parsing_.scanner.at_line_end())
        parsing_.report.warning(parsing_.scanner.offset(), "ignored",
                                tr("{setting} takes no value, and is on whatever follows it.", key.quoted()));
    return true;
}

std::optional<int> PreludeParser::milliseconds_in(const Token& value) {
    constexpr double longest = 3600;
    // By hand, since `strtod` takes the locale's decimal sign.
    const std::vector<std::string_view> parts = split(value.text, '.');
    const std::optional<std::int64_t> digits =
        parse_integer(std::string(parts.front()).append(parts.size() == 2 ? parts.back() : ""));
    if (digits && *digits >= 0 && parts.size() <= 2) {
        const double seconds =
            static_cast<double>(*digits) / std::pow(10.0, parts.size() == 2 ? parts.back().size() : 0);
        return static_cast<int>(std::ceil(1000 * std::min(seconds, longest) - 1e-6));
    }
    parsing_.report.warning(value.offset, "ignored",
                            tr("{value} is not a number of seconds, such as 0.25.", value.quoted()));
    return std::nullopt;
}

void PreludeParser::parse_value(const Token& key, const Token& value) {
    Prelude& prelude = parsing_.syntax.prelude;
    if (key.text == "title") prelude.title = value.spelling;
    if (key.text == "author") prelude.author = value.spelling;
    if (key.text == "again_interval")
        prelude.again_interval = milliseconds_in(value).value_or(prelude.again_interval);
    if (key.text == "realtime_interval") prelude.tick_interval = milliseconds_in(value);
    if (prelude.tick_interval == 0) prelude.tick_interval.reset();
    if (key.text == "color_palette") {
        const std::optional<std::size_t> palette = find_palette(value.text);
        if (!palette)
            parsing_.report.error(
                value.offset, "bad-colour",
                no_such("There is no palette {word}, only {known}.", value.text, palette_names()));
        prelude.palette = palette.value_or(prelude.palette);
    }
    if (key.text == "flickscreen" || (key.text == "zoomscreen" && !prelude.flicks)) {
        prelude.screen = screen_size_in(value.text);
        prelude.flicks = prelude.screen && key.text == "flickscreen";
        if (!prelude.screen)
            parsing_.report.warning(value.offset, "ignored",
                                    tr("{value} is not a size, such as 12x9.", value.quoted()));
    }
}

void PreludeParser::finish() {
    Prelude& prelude = parsing_.syntax.prelude;
    for (const auto& [key, colour] :
         {std::pair("background_color", &prelude.background), std::pair("text_color", &prelude.text)}) {
        const auto value = values_.find(key);
        if (value == values_.end()) continue;
        const std::optional<Colour> found = find_colour(value->second.text, prelude.palette);
        if (!found)
            parsing_.report.error(
                value->second.offset, "bad-colour",
                tr("{word} is not a colour. Use a name such as darkblue, or a code such as #1d2b53.",
                   value->second.quoted()));
        if (found && found->is_visible()) *colour = *found;
    }
}

}  // namespace ludolog::puzzlescript
