#include "domain/game/changes_in_words.hpp"

#include "domain/core/text.hpp"

namespace ludolog {

std::string in_words(const Changes& changes) {
    constexpr std::size_t most_told = 6;
    std::string text;
    for (const std::string& each :
         first_names(most_told, changes, [](const Change& one) { return one.text; }))
        text.append(text.empty() ? "" : "; ").append(each);
    return text;
}

}  // namespace ludolog
