#pragma once

// PuzzleScript ignores letter case in any script. The browser's build has no ICU, so the cases are listed
// here.

#include <string>
#include <string_view>

namespace ludolog::puzzlescript {

char32_t folded(char32_t character);
std::string folded(std::string_view text);

bool is_space(char32_t character);
/// A letter, a digit or an underscore. All that is not ASCII counts as a letter.
bool is_name_character(char32_t character);

std::string spelt(char32_t character);

}  // namespace ludolog::puzzlescript
