#pragma once

#include "domain/games/floodpipe/revision.hpp"

namespace ludolog::floodpipe {

/// A board without open ends that differs from the level in few cells. It may be in several parts.
Level nearest_closed_board(const Revision& revision, Random& random);

/// Joins the parts of such a board by few more changes, as far as their pieces have room for that.
Level with_parts_joined(const Revision& revision, Level board, Random& random);

}  // namespace ludolog::floodpipe
