#pragma once

#include "domain/games/puzzlescript/language/report.hpp"
#include "domain/games/puzzlescript/language/scanner.hpp"
#include "domain/games/puzzlescript/language/syntax.hpp"

namespace ludolog::puzzlescript {

/// Reads a game up to the heading of its levels. What is faulty is reported and left out.
Syntax parse(std::string_view text, Report& report, Highlights* highlights = nullptr);

/// How many different headings of sections a text has on lines of their own.
int count_headings(std::string_view text);

}  // namespace ludolog::puzzlescript
