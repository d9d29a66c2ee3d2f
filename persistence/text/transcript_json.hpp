#pragma once

#include "domain/game/session.hpp"

namespace ludolog {

/// One that makes that record again, after those before it.
std::string command_of_record(const StepTree& tree, std::size_t index);

/// A play's whole tree as commands. Refuses if they would no longer lead to its state.
Result<Value::Object> transcript_to_json(const Session& play);

/// A transcript's optional "times": for each command, the milliseconds since the first.
Value times_of(const StepTree& tree);

}  // namespace ludolog
