#include "tests/gui/lengthened.hpp"

#include <cctype>
#include <deque>
#include <string>
#include <vector>

#include "domain/languages/languages.hpp"

namespace ludolog::test {
namespace {

/// For each five characters outside the places, two letters are added at the end of the next word.
std::string lengthen(std::string_view text) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
    };
    std::string longer;
    bool is_in_place = false;
    int fifths = 2;
    for (std::size_t at = 0; at < text.size(); ++at) {
        longer += text[at];
        if (text[at] == '{' || text[at] == '}') is_in_place = text[at] == '{';
        if (is_in_place) continue;
        fifths += 2;
        for (; is_letter(at) && !is_letter(at + 1) && fifths >= 5; fifths -= 5) longer += "é";
    }
    return longer;
}

}  // namespace

const Language& lengthened_english() {
    static std::deque<std::string> texts;
    // Every catalogue has every message.
    static const std::vector<Translation> translations = [] {
        std::vector<Translation> all;
        for (const Translation& each : translated_languages().front().translations)
            all.push_back({each.id, texts.emplace_back(lengthen(each.id.substr(each.id.find('\4') + 1)))});
        return all;
    }();
    static const Language language{"en", "Lengthened", [](std::uint64_t) -> std::size_t { return 0; },
                                   translations};
    return language;
}

}  // namespace ludolog::test
