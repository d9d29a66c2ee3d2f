#include "workbench/app/language_setting.hpp"

#include <clocale>
#include <cstdio>
#include <cstdlib>

#include <libintl.h>
#include <unistd.h>
#include <wx/translation.h>

#include "domain/languages/languages.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/language_choice.hpp"
#include "workbench/app/preference_file.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

/// The system's wishes, from before `translate_gtk` changed them.
struct GivenLanguage {
    const Language& language = system_language();
    std::string variable = std::getenv("LANGUAGE") == nullptr ? "" : std::getenv("LANGUAGE");
};

const GivenLanguage& given_language() {
    static const GivenLanguage given;
    return given;
}

}  // namespace

const Language& preferred_language(const Preferences& preferences) {
    const Language* chosen = find_language(preferences.text(language_preference));
    return chosen == nullptr ? given_language().language : *chosen;
}

bool choose_language(std::vector<std::string>& arguments) {
    speak(preferred_language(preferences_in(config_folder())));
    const Result<const Language*> language = take_language_option(arguments);
    if (!language) {
        std::fputs((language.refusal().reason + "\n").c_str(), stderr);
        return false;
    }
    if (*language != nullptr) speak(**language);
    return true;
}

void translate_gtk() {
    given_language();
    if (&spoken_language() == &english()) return;
    ::setenv("LANGUAGE", std::string(spoken_language().code).c_str(), 1);
    // gettext heeds that variable in any locale but "C", which is what one that is not installed gives.
    const char* locale = std::setlocale(LC_MESSAGES, "");
    if (locale == nullptr || std::string_view(locale) == "C") std::setlocale(LC_MESSAGES, "C.UTF-8");
    ::bind_textdomain_codeset("libc", "UTF-8");
}

void translate_wx() {
    if (&spoken_language() == &english()) return;
    auto* translations = new wxTranslations;
    wxTranslations::Set(translations);
    translations->SetLanguage(to_wx(spoken_language().code));
    translations->AddStdCatalog();
}

void start_again(const fs::path& program) {
    // To gettext, an empty one is none.
    ::setenv("LANGUAGE", given_language().variable.c_str(), 1);
    ::execlp(program.c_str(), program.c_str(), nullptr);
}

}  // namespace ludolog::workbench
