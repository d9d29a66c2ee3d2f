#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "domain/campaign/campaign.hpp"
#include "domain/core/diagnostic.hpp"

namespace ludolog::puzzlescript {

/// Changes parts of a text, which do not overlap, and keeps the rest.
class TextEdits {
public:
    explicit TextEdits(std::string_view text) : text_(text) {}

    /// `part` points into the text. Line feeds in the new one become the text's usual line ends.
    void replace(std::string_view part, std::string_view with);
    /// The same, with the line ends as they are.
    void replace_exactly(std::string_view part, std::string with);
    void insert_before(std::string_view part, std::string_view added) { replace(part.substr(0, 0), added); }
    void insert_after(std::string_view part, std::string_view added) {
        replace(part.substr(part.size()), added);
    }
    /// After a whole line, which may be the last and lack its end.
    void add_lines_after(std::string_view line, std::string_view lines);

    std::string result() const;

private:
    struct Edit {
        std::size_t offset = 0;
        std::size_t length = 0;
        std::string text;
    };

    std::string_view text_;
    std::vector<Edit> edits_;
};

/// The blocks point into the text, and follow each other without a gap.
Campaign campaign_of(std::string_view text, const std::vector<std::string_view>& blocks);

/// The numbers after the first word of a diagnostic's field, as in "rows/3/2". Those that it lacks are 0.
Cell place_in_field(const Diagnostic& diagnostic);

/// Where that character of a part of a text starts, or the part's end.
std::size_t offset_of_character(std::string_view text, std::string_view part, int character);

}  // namespace ludolog::puzzlescript
