#include "persistence/formats/case_folding.hpp"

#include <unicode/unistr.h>

namespace ludolog {

std::string without_case(std::string_view text) {
    std::string folded;
    icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
    return folded;
}

}  // namespace ludolog
