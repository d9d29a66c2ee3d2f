#include "persistence/system/language_choice.hpp"

#include <cstdlib>

#include "domain/core/text.hpp"
#include "domain/languages/languages.hpp"

namespace ludolog {
namespace {

std::string_view first_set(std::initializer_list<const char*> variables) {
    for (const char* name : variables) {
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0') return value;
    }
    return "";
}

bool is_plain_locale(std::string_view name) {
    return name == "C" || name == "POSIX" || name.starts_with("C.");
}

std::vector<std::string> language_codes() {
    std::vector<std::string> codes;
    for (const Language* language : all_languages()) codes.emplace_back(language->code);
    return codes;
}

}  // namespace

const Language& system_language() {
    const std::string_view locale = first_set({"LC_ALL", "LC_MESSAGES", "LANG"});
    // So LC_ALL=C gives a script English, whatever else is set.
    if (locale.empty() || is_plain_locale(locale)) return english();
    const std::string_view wishes = first_set({"LANGUAGE"});
    for (const std::string_view tag : split(wishes.empty() ? locale : wishes, ':')) {
        if (is_plain_locale(tag)) break;
        if (const Language* language = find_language(tag)) return *language;
    }
    return english();
}

Result<const Language*> take_language_option(std::vector<std::string>& arguments) {
    const Language* chosen = nullptr;
    for (auto word = arguments.begin(); word != arguments.end() && *word != "--";) {
        const std::size_t equals = word->find('=');
        if (!same_ignoring_case(word->substr(0, equals), "--lang")) {
            ++word;
            continue;
        }
        const bool is_apart = equals == std::string::npos;
        if (is_apart && word + 1 == arguments.end())
            return Refusal{tr("--lang takes a language: {codes}.", list_any(language_codes()))};
        const std::string tag = is_apart ? word[1] : word->substr(equals + 1);
        chosen = find_language(tag);
        if (chosen == nullptr)
            return Refusal{no_such("There is no language {word}, only {known}.", tag, language_codes())};
        word = arguments.erase(word, word + (is_apart ? 2 : 1));
    }
    return chosen;
}

std::string language_choices() {
    std::string choices;
    for (const std::string& code : language_codes()) choices += (choices.empty() ? "" : "|") + code;
    return choices;
}

}  // namespace ludolog
