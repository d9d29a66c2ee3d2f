#include "domain/core/language.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "domain/core/message.hpp"

namespace ludolog {
namespace {

constexpr Language own_language{"en", "English",
                                [](std::uint64_t count) -> std::size_t { return count == 1 ? 0 : 1; }};

std::atomic<const Language*>& chosen_language() {
    static std::atomic<const Language*> chosen = &own_language;
    return chosen;
}

const Language*& language_of_thread() {
    thread_local const Language* language = nullptr;
    return language;
}

const Translation* find_translation(std::string_view id) {
    const std::span<const Translation> all = spoken_language().translations;
    const auto found =
        std::lower_bound(all.begin(), all.end(), id,
                         [](const Translation& each, std::string_view wanted) { return each.id < wanted; });
    return found != all.end() && found->id == id ? &*found : nullptr;
}

}  // namespace

const Language& english() {
    return own_language;
}

const Language& spoken_language() {
    return language_of_thread() != nullptr ? *language_of_thread() : *chosen_language().load();
}

void speak(const Language& language) {
    chosen_language() = &language;
}

InLanguage::InLanguage(const Language& language) : before_(std::exchange(language_of_thread(), &language)) {}

InLanguage::~InLanguage() {
    language_of_thread() = before_;
}

std::string_view translated(std::string_view text) {
    const Translation* found = find_translation(text);
    return found == nullptr ? text : found->forms.substr(0, found->forms.find('\0'));
}

std::string_view translated_in(std::string_view context, std::string_view text) {
    const Translation* found = find_translation(fmt::format("{}\4{}", context, text));
    return found == nullptr ? text : found->forms;
}

std::string_view translated(std::string_view one, std::string_view many, std::int64_t count) {
    const Translation* found = find_translation(one);
    if (found == nullptr) return count == 1 ? one : many;
    const auto size = static_cast<std::uint64_t>(count);
    std::string_view forms = found->forms;
    for (std::size_t form = spoken_language().plural_form(count < 0 ? -size : size); form > 0; --form)
        forms.remove_prefix(forms.find('\0') + 1);
    return forms.substr(0, forms.find('\0'));
}

}  // namespace ludolog
