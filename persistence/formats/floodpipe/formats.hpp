#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog::floodpipe {

Format net_format();
Format net_save_format();
Format json_format();

}  // namespace ludolog::floodpipe
