#include "domain/games/puzzlescript/directives.hpp"

#include <set>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/language/outline.hpp"

namespace ludolog::puzzlescript {
namespace {

/// Empty if it is about something else. Throws CommandSyntaxError.
std::optional<SetIntent> parse_directive(std::string_view directive) {
    CommandReader words(directive);
    if (words.verb() != "fewest" && words.verb() != "needs") return std::nullopt;
    if (words.verb() == "needs" && words.at_end())
        throw CommandSyntaxError(tr("Expected {what}.", tr("the name of a rule")));
    SetIntent part =
        words.verb() == "fewest" ? SetIntent::parse_fewest(words) : SetIntent::parse_needs(words);
    words.finish();
    return part;
}

std::optional<SetIntent> part_of_intent(std::string_view directive) {
    try {
        return parse_directive(directive);
    } catch (const CommandSyntaxError&) {
        return std::nullopt;
    }
}

/// The first with that verb is replaced, and the others go.
void replace_directives(std::vector<std::string>& all, std::string_view verb, const std::string& words) {
    const auto has_verb = [&](const std::string& each) { return CommandReader(each).verb() == verb; };
    const auto place = std::find_if(all.begin(), all.end(), has_verb) - all.begin();
    std::erase_if(all, has_verb);
    if (!words.empty()) all.insert(all.begin() + place, fmt::format("{} {}", verb, words));
}

std::optional<Diagnostic> fault_of_directive(const std::string& directive) {
    const std::string comment = in_quotes(fmt::format("(ludolog {})", directive));
    try {
        if (parse_directive(directive) || same_ignoring_case(directive, endless_directive))
            return std::nullopt;
    } catch (const CommandSyntaxError& fault) {
        return error("bad-intent", sentences({tr("{comment} cannot be understood.", comment), fault.what()}));
    }
    return warning("unknown-directive",
                   sentences({tr("{comment} means nothing before a board.", comment),
                              suggestion(CommandReader(directive).verb(),
                                         {"fewest", "needs", "endless", "title", "author"})}));
}

}  // namespace

Intent intent_of(const Captions& captions) {
    Intent intent;
    for (const std::string& directive : captions.directives) {
        const SetIntent part = part_of_intent(directive).value_or(SetIntent());
        intent.fewest = std::max(intent.fewest, part.fewest.value_or(0));
        for (const std::string& need : part.needs.value_or(std::vector<std::string>()))
            intent.add_needs(need);
    }
    return intent;
}

void set_intent(Captions& captions, const Intent& intent) {
    const Intent old = intent_of(captions);
    if (intent.fewest != old.fewest)
        replace_directives(captions.directives, "fewest",
                           intent.fewest == 0 ? "" : std::to_string(intent.fewest));
    std::string names;
    for (const std::string& need : intent.needs) names.append(names.empty() ? "" : " ").append(need);
    if (intent.needs != old.needs) replace_directives(captions.directives, "needs", names);
}

bool states_intent(std::string_view directive) {
    return part_of_intent(directive).has_value();
}

std::map<std::string, std::vector<int>> named_rules(const Script& script) {
    std::set<int> numbers;
    for (const RuleSyntax& rule : script.syntax.rules) numbers.insert(rule.line);
    const std::vector<std::string_view> lines = split(script.text, '\n');
    std::map<std::string, std::vector<int>> named;
    for (const int number : numbers) {
        const std::string_view line = lines.at(static_cast<std::size_t>(number - 1));
        std::size_t at = 0;
        for (std::string_view comment; !(comment = take_comment(line, at, line.size())).empty();) {
            CommandReader words(directive_in(comment).value_or(""));
            if (words.verb() != "rule") continue;
            Intent names;
            names.add_needs(words.rest());
            for (const std::string& name : names.needs) named[name].push_back(number);
        }
    }
    return named;
}

Diagnostics faults_of_intent(const Level& level) {
    Diagnostics faults;
    std::size_t others = 0;
    for (const std::string& directive : level.captions.directives) {
        if (std::optional<Diagnostic> fault = fault_of_directive(directive)) {
            fault->field = fmt::format("directives/{}", others);
            faults.push_back(std::move(*fault));
        }
        others += states_intent(directive) ? 0U : 1U;
    }
    const Intent intent = intent_of(level.captions);
    if (intent.needs.empty()) return faults;
    std::vector<std::string> names;
    for (const auto& [name, lines] : named_rules(*level.source)) names.push_back(name);
    for (const std::string& need : intent.needs) {
        if (std::find(names.begin(), names.end(), need) != names.end()) continue;
        faults.push_back(
            error("bad-intent",
                  sentences({tr("The level needs the rule {name}, but no rule's line ends in {comment}.",
                                in_quotes(need), in_quotes(fmt::format("(ludolog rule {})", need))),
                             suggestion(need, names)}),
                  "intent/needs"));
    }
    return faults;
}

}  // namespace ludolog::puzzlescript
