#pragma once

#include "domain/games/puzzlescript/language/report.hpp"
#include "domain/games/puzzlescript/language/syntax.hpp"

namespace ludolog::puzzlescript {

/// Reports what is wrong with a rule as it is written, and says whether it can be compiled all the same.
bool check_rule(const RuleSyntax& rule, const Syntax& syntax, Report& report);

}  // namespace ludolog::puzzlescript
