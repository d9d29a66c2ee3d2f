#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog {

/// One level's text, and the change that it is to get.
struct Revision {
    const Format& format;
    std::string_view text;
    const AnyLevel& before;
    const AnyLevel& after;
    bool may_be_unfinished = false;
    /// Which level it is, if the text is a list.
    std::size_t index = 0;
};

/// The changed text, with all that it held besides the level. Refuses a change that the format cannot keep.
Result<std::string> revised(const Revision& revision);

/// A text whose lines end in line feeds, with the ends that they have in an earlier version. New lines get
/// its usual one.
std::string with_line_ends_as_in(std::string_view earlier, std::string_view text);

/// `Format::revise` for JSON.
std::string revise_json(const Revision& revision, const std::string& written);

}  // namespace ludolog
