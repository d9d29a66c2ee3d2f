#include "workbench/model/command_search.hpp"

#include <algorithm>

#include "persistence/formats/case_folding.hpp"

namespace ludolog::workbench {
namespace {

enum class Fit { Whole, StartOfTitle, InTitle, Anywhere, None };

/// Whether each of the words starts a word of the text.
bool has_words(const std::string& text, const std::string& words) {
    const std::string spaced = " " + without_case(text);
    return std::ranges::all_of(split(words, ' '), [&](std::string_view word) {
        return spaced.find(fmt::format(" {}", word)) != std::string::npos;
    });
}

Fit fit_of(const CommandMatch& match, const std::string& words) {
    const std::string title = without_case(match.title);
    if (title == words || title == words + "…") return Fit::Whole;
    if (title.starts_with(words)) return Fit::StartOfTitle;
    if (has_words(title, words)) return Fit::InTitle;
    return has_words(title + " " + match.detail, words) ? Fit::Anywhere : Fit::None;
}

CommandMatch match_for(const CommandHelp& command) {
    const bool takes_words = command.usage != command.verb();
    return {takes_words ? CommandMatch::Kind::Verb : CommandMatch::Kind::Command, std::string(command.usage),
            command.summary, std::string(command.verb())};
}

void keep_the_best_first(std::vector<CommandMatch>& matches, const std::string& words) {
    std::erase_if(matches, [&](const CommandMatch& match) { return fit_of(match, words) == Fit::None; });
    std::ranges::stable_sort(matches, {}, [&](const CommandMatch& match) { return fit_of(match, words); });
}

}  // namespace

std::vector<CommandMatch> search_commands(std::string_view typed, const std::vector<MenuCommand>& menus,
                                          const OpenDocument* tab) {
    const std::string line(trimmed(typed));
    const std::string words = without_case(line);
    std::vector<CommandMatch> matches;
    for (const MenuCommand& item : menus) {
        if (item.is_enabled()) matches.push_back({.title = item.label, .detail = item.menu, .item = &item});
    }
    const std::vector<CommandHelp> commands = tab == nullptr
                                                  ? std::vector<CommandHelp>()
                                                  : commands_of(tab->session().game(), tab->session().mode());
    const std::string verb = CommandReader(line).verb();
    const auto named = std::ranges::find(commands, verb, &CommandHelp::verb);
    if (named != commands.end() && (words != verb || typed.ends_with(' '))) {
        // "Flip hor" is on its way to a menu's item, and "flip " to the command's arguments.
        keep_the_best_first(matches, words);
        const CommandMatch as_typed{CommandMatch::Kind::Command, line,
                                    summary_line({std::string(named->usage), named->summary}), line};
        matches.insert(words == verb ? matches.begin() : matches.end(), as_typed);
        return matches;
    }
    for (const CommandHelp& command : commands) matches.push_back(match_for(command));
    keep_the_best_first(matches, words);
    if (matches.empty() && tab != nullptr)
        matches.push_back({CommandMatch::Kind::Command, line, tr("Run it as a command"), line});
    return matches;
}

Outcome run_typed_command(OpenDocument& tab, const std::string& line) {
    tab.player().run({line});
    const std::optional<StatusMessage::Content>& told = tab.status().content();
    if (told && told->tone == Tone::Bad) return Refusal{told->text};
    return Done{};
}

}  // namespace ludolog::workbench
