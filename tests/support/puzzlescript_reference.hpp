#pragma once

// Replays what PuzzleScript's reference implementation has recorded.

#include <string>
#include <string_view>

#include "domain/core/value.hpp"

namespace ludolog::test {

/// The last board of one of its suite's recordings, in its spelling. Its undo and restart are imitated.
std::string replay_recording(const Value& recording);

/// Plays the `moves` of a play through a session. Says where it first differs from the play's `boards`, or
/// gives nothing.
std::string first_difference(const Value& play, std::string_view game);

}  // namespace ludolog::test
