#pragma once

#include "domain/game/controls.hpp"

namespace ludolog::treasure {

Controls edit_controls();
Controls play_controls(bool has_digs, bool has_hints);

}  // namespace ludolog::treasure
