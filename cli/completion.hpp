#pragma once

#include <span>
#include <string>
#include <string_view>

namespace CLI {
class App;
}

namespace ludolog::cli {

/// The first argument with which the shells' scripts call the program. "--" follows, so that no word is taken
/// for an option, and then the words of the command line.
constexpr std::string_view completion_command = "__complete";

/// What may stand in place of the last of `words`, which follow the program's name and are at least one. The
/// first line is "files" if a file's name may, and otherwise "words". Each other line is a candidate, a tab,
/// and what it means.
std::string completions(const CLI::App& program, std::span<const std::string> words);

}  // namespace ludolog::cli
