#include "domain/core/editor.hpp"

#include "domain/core/text.hpp"

namespace ludolog {

std::optional<HeadingSet> HeadingSet::parse(std::string_view key, Words& words) {
    if (key != "title" && key != "author") return std::nullopt;
    return HeadingSet{key == "author", words.rest()};
}

std::string HeadingSet::label() const {
    const std::string_view key = of_author ? "author" : "title";
    return text.empty() ? cat("Remove the ", key) : cat("Set the ", key, " to ", in_quotes(text));
}

}  // namespace ludolog
