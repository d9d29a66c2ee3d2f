#pragma once

// What "(ludolog ...)" comments say of a board's intent, and of the rules' names.

#include <map>

#include "domain/game/intent.hpp"
#include "domain/games/puzzlescript/level.hpp"

namespace ludolog::puzzlescript {

/// As far as its directives are well formed.
Intent intent_of(const Captions& captions);
/// Touches only the directives whose meaning changes.
void set_intent(Captions& captions, const Intent& intent);
/// Whether it is a well-formed part of an intent.
bool states_intent(std::string_view directive);

/// For each name, in lower case, the lines of the rules that end in "(ludolog rule NAME)", in order.
std::map<std::string, std::vector<int>> named_rules(const Script& script);

/// Of directives that cannot be understood, and of needs that name no rule.
Diagnostics faults_of_intent(const Level& level);

}  // namespace ludolog::puzzlescript
