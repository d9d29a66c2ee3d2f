#pragma once

#include "domain/core/command_table.hpp"
#include "domain/games/puzzlescript/situation.hpp"
#include "domain/games/puzzlescript/solver/search.hpp"

namespace ludolog::puzzlescript {

/// The situation must outlive it.
Question question_at(const Situation& situation, const Budget& budget = {});

Commands commands_of(const Inputs& inputs);
/// Leaves out what is no input.
Inputs inputs_of(std::span<const std::string> commands);

}  // namespace ludolog::puzzlescript
