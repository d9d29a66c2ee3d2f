#include "persistence/web/page.hpp"

#include "domain/core/text.hpp"
#include "domain/game/own_key_editing.hpp"
#include "domain/games/titles.hpp"
#include "persistence/system/host.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog {
namespace {

/// The bracket too, since a task server's templates take "[[" and "[(" for expressions.
std::string as_html(std::string_view text) {
    std::string html;
    for (const char c : printable(text))
        html += std::string_view("&<>\"'[").find(c) == std::string_view::npos ? std::string(1, c)
                                                                              : fmt::format("&#{};", int{c});
    return html;
}

std::string attribute(std::string_view name, std::string_view value) {
    return fmt::format(" {}=\"{}\"", name, as_html(value));
}

/// In JSON a "<" can only stand in a string, where its escape means the same.
std::string as_script(const Value& value) {
    std::string script;
    for (const char c : to_json_line(value)) script += c == '<' ? "\\u003c" : std::string(1, c);
    return script;
}

/// The empty icon keeps a browser from asking for one.
std::string page(std::string_view title, const Language* language, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html{}>
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<link rel="icon" href="data:,"/>
<title>{}</title>
<style>
html, body {{ height: 100%; margin: 0; overflow: hidden; background: #fff; }}
@media (prefers-color-scheme: dark) {{ html, body {{ background: #171a26; }} }}
ludolog-campaign, ludolog-player, ludolog-task {{ height: 100%; }}
</style>
</head>
<body>
{}
</body>
</html>
)",
                       language == nullptr ? "" : attribute("lang", language->code), as_html(title), body);
}

const Language& language_of_title(const PageOptions& options) {
    return options.language == nullptr ? english() : *options.language;
}

std::string player_page(const std::string& player, std::string_view title, const PageOptions& options,
                        const std::string& attributes, const std::string& content,
                        std::string_view tag = "ludolog-player") {
    return page(
        title, options.language,
        fmt::format("<{0} autofocus downloadable repeatable{1}{2}>{3}</{0}>\n<script>{4}</script>", tag,
                    attributes, options.seed ? attribute("seed", std::to_string(*options.seed)) : "", content,
                    player));
}

/// A page is for everybody, and the designer's own keys may be private notes.
Value public_json(const AnyLevel& level) {
    return level_to_json(without_own_keys(level));
}

std::string json_element(const Value& value) {
    return fmt::format(R"(<script type="application/json">{}</script>)", as_script(value));
}

}  // namespace

Result<std::string> read_web_player() {
    const fs::path path = data_folder() / "web/ludolog.js";
    if (path_exists(path)) return read_file(path);
    return Refusal{
        tr("This Ludolog was built without its web player, so {file} is missing. Install Emscripten and "
           "esbuild, and build again.",
           printable(path.string()))};
}

std::string level_page(const std::string& player, const AnyLevel& level, const PageOptions& options) {
    return player_page(player, title_in(language_of_title(options), level), options, " titles-page",
                       json_element(public_json(level)));
}

std::string campaign_page(const std::string& player, const std::string& title,
                          const std::vector<AnyLevel>& levels, const PageOptions& options) {
    Value::List list;
    list.reserve(levels.size());
    for (const AnyLevel& level : levels) list.push_back(public_json(level));
    return player_page(player, title, options, attribute("name", title), json_element(std::move(list)),
                       "ludolog-campaign");
}

std::string generator_page(const std::string& player, const Game& game, const std::vector<Property>& settings,
                           const PageOptions& options) {
    std::string attributes = " titles-page" + attribute("game", game.info().name);
    for (const Property& setting : settings) attributes += attribute(setting.key, setting.value);
    return player_page(player, title_in(language_of_title(options), game), options, attributes, "");
}

std::vector<std::pair<fs::path, std::string>> Task::files(const std::string& player, const Game& game) const {
    // The server looks a script up in the folders of all tasks.
    const std::string script = fmt::format("js/ludolog-{}.js", name);
    const std::string body = fmt::format(
        "<ludolog-task{}{}{}></ludolog-task>\n<script{}></script>", attribute("game", game.info().name),
        attribute("config", config_address), attribute("end", end_address), attribute("src", script));
    return {{script, player},
            {"index.html", page(title_in(*language, game), language, body)},
            {"config.json", to_json_file(Value::Object{{"name", name}})}};
}

}  // namespace ludolog
