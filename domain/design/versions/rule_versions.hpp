#pragma once

// Comparing and merging the rules of games that have a `RuleSource`.

#include "domain/design/versions/settlement.hpp"
#include "domain/game/game.hpp"

namespace ludolog {

/// One change for each line that has come, gone or changed. Empty unless both levels have such rules.
Changes rule_changes(const AnyLevel& before, const AnyLevel& after);

/// `ours` also stands for the game. Changes that have errors only together are a conflict.
std::string merge_rules(std::string_view base, std::string_view our_text, std::string_view their_text,
                        const AnyLevel& ours, const ThreeWay& rule);

}  // namespace ludolog
