#include "domain/languages/languages.hpp"

#include "domain/core/text.hpp"

namespace ludolog {

std::vector<const Language*> all_languages() {
    std::vector<const Language*> all{&english()};
    for (const Language& language : translated_languages()) all.push_back(&language);
    return all;
}

const Language* find_language(std::string_view tag) {
    for (const Language* language : all_languages()) {
        if (same_ignoring_case(language->code, tag.substr(0, tag.find_first_of("_-.@")))) return language;
    }
    return nullptr;
}

}  // namespace ludolog
