#pragma once

#include "persistence/formats/format.hpp"

namespace ludolog::mahjong {

Format kmahjongg_format();
Format gnome_format();
Format kyodai_format();
Format mah_format();

}  // namespace ludolog::mahjong
