#include "cli/support/language.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "domain/core/text.hpp"
#include "persistence/system/language_choice.hpp"

namespace ludolog::cli {
namespace {

const Language* language_of_option = nullptr;

bool is_json_option(std::string_view word) {
    return same_ignoring_case(word.substr(0, word.find('=')), "--json");
}

}  // namespace

std::vector<std::string> choose_language(int argc, const char* const* argv) {
    std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
    const bool is_for_a_program =
        std::any_of(arguments.begin(), std::ranges::find(arguments, "--"), is_json_option);
    if (!is_for_a_program) speak(system_language());
    const Result<const Language*> asked = take_language_option(arguments);
    if (!asked) throw ExitError(Exit::Misuse, asked.refusal().reason);
    language_of_option = *asked;
    if (!is_for_a_program && *asked != nullptr) speak(**asked);
    return arguments;
}

const Language* asked_language() {
    return language_of_option;
}

}  // namespace ludolog::cli
