#pragma once

#include "domain/games/puzzlescript/language/outline.hpp"
#include "domain/games/puzzlescript/level.hpp"
#include "persistence/formats/revision.hpp"

namespace ludolog::puzzlescript {

/// A level's title, its author and its other directives, as they stand after "ludolog".
std::vector<std::string> directives_of(const Level& level);
/// Takes one of those into a level.
void take_directive(std::string_view lines, Level& level);

std::string directive_line(std::string_view directive);
std::string message_line(std::string_view message);

std::string revise_game(const Revision& revision, const std::string& written);

}  // namespace ludolog::puzzlescript
