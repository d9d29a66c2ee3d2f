#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog::duel {

/// The config file of the course that set the duel.
Format course_deck_format();

}  // namespace ludolog::duel
