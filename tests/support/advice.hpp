#pragma once

#include "domain/design/suggestions/suggest.hpp"
#include "domain/game/session.hpp"

namespace ludolog::test {

/// These throw if a command is refused.
AnyLevel after_edits(const AnyLevel& level, const Commands& commands, Seed seed = 0);
std::unique_ptr<Session> after_moves(const AnyLevel& level, const Commands& commands);

/// The levels that the suggestions' commands lead to, the best first. Throws if there is none, or if one
/// cannot be won or depends on the seed.
std::vector<AnyLevel> suggested_levels(const AnyLevel& level, Goal goal, std::size_t count = 3);

Verdict explained(const AnyLevel& level);
/// One without a text, if the verdict has none with that code.
Remark remark_of(const Verdict& verdict, std::string_view code);

}  // namespace ludolog::test
