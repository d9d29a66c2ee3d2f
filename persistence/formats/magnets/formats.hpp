#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog::magnets {

Format tmx_format();
Format tmj_format();

}  // namespace ludolog::magnets
