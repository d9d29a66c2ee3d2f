#pragma once

#include <string>

#include "persistence/formats/level_file.hpp"

namespace ludolog {

/// A short text that is the same for equal levels, in every run and release. It leaves out the own
/// keys and the intent, which change no play, so that a level keeps its history and its best result.
std::string fingerprint(const AnyLevel& level);

/// The keys that the fingerprint leaves out, as a file would hold them, in one line of JSON. Empty if there
/// are none.
std::string saved_keys_of(const AnyLevel& level);

/// Whether two levels are written alike, own keys included.
bool are_written_alike(const AnyLevel& a, const AnyLevel& b);

/// Where in a file the level of that fingerprint is now: at `last_seen`, unless it has been moved.
std::optional<std::size_t> find_level(const LevelFile& file, std::size_t last_seen, std::string_view print);

}  // namespace ludolog
